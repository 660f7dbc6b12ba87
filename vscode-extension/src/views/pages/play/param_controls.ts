// A control for each param.

import type { Param } from '../../protocol';
import { textButton } from '../shared/controls';
import { html } from '../shared/dom';

type Setter = (value: number | boolean) => void;
type Show = (value: number) => void;

interface Control {
  element: HTMLElement;
  show(value: number): void;
}

export class ParamControls {
  /** The triggers and bools, which are what one reaches for while it plays. */
  private readonly switches = html('div', {
    class: 'switches',
    role: 'group',
    'aria-label': 'Triggers and bools',
  });
  private readonly numbers = html('div', { class: 'numbers', role: 'group', 'aria-label': 'Numbers' });
  readonly element = html('div', { class: 'params' }, this.switches, this.numbers);
  private controls: (Control | undefined)[] = [];
  private builtFor = '';

  constructor(private readonly set: (param: string, value: number | boolean) => void) {}

  /** Leaves them alone while the params are the same, so that typing elsewhere does not end a drag. */
  build(params: Param[]): void {
    const signature = JSON.stringify(params);
    if (signature === this.builtFor) {
      return;
    }
    this.builtFor = signature;
    this.controls = params.map((param) => controlFor(param, (value) => this.set(param.name, value)));
    const ofKinds = (...kinds: Param['kind'][]): HTMLElement[] =>
      params.flatMap(({ kind }, index) => (kinds.includes(kind) ? [this.controls[index]!.element] : []));
    this.switches.replaceChildren(...ofKinds('trigger'), ...ofKinds('bool'));
    this.numbers.replaceChildren(...ofKinds('float', 'int'));
    this.show(params.map((param) => param.default));
  }

  show(values: number[]): void {
    this.controls.forEach((control, index) => control?.show(values[index]));
  }
}

function controlFor(param: Param, set: Setter): Control | undefined {
  switch (param.kind) {
    case 'trigger':
      return triggerControl(param, set);
    case 'bool':
      return boolControl(param, set);
    case 'int':
    case 'float':
      return numberControl(param, set);
    default:
      return undefined;
  }
}

function triggerControl({ name }: Param, set: Setter): Control {
  const element = textButton(name, `Set the trigger ${name} for one tick`, () => set(true));
  element.classList.add('trigger');
  return { element, show: (value) => element.classList.toggle('armed', value !== 0) };
}

function boolControl({ name }: Param, set: Setter): Control {
  const box = html('input', { type: 'checkbox' });
  const show = followUnlessJustSet(box, (value) => (box.checked = value !== 0));
  box.addEventListener('input', () => set(box.checked));
  return { element: html('label', { title: name }, box, name), show };
}

function numberControl({ name, kind, min, max }: Param, set: Setter): Control {
  const step = kind === 'int' ? 1 : 10 ** Math.floor(Math.log10((max - min) / 20));
  const slider = html('input', { type: 'range', min, max, step, 'aria-label': `${name} slider` });
  const field = html('input', { type: 'number', step: kind === 'int' ? 1 : 'any', 'aria-label': name });
  const element = html('div', { class: 'number', title: name }, slider, html('span', {}, name), field);
  const fill = (): void =>
    slider.style.setProperty('--part', String((slider.valueAsNumber - min) / (max - min)));
  for (const [input, other] of [
    [slider, field],
    [field, slider],
  ]) {
    input.addEventListener('input', () => {
      if (input.validity.valid && input.value !== '') {
        other.value = input.value;
        fill();
        set(input.valueAsNumber);
      }
    });
  }
  const show = followUnlessJustSet(element, (value) => {
    slider.value = String(value);
    fill();
    if (document.activeElement !== field) {
      field.value = String(Number(value?.toPrecision(7)));
    }
  });
  return { element, show };
}

/** A report that was already on its way holds the value from before the user's change. */
function followUnlessJustSet(element: HTMLElement, show: Show): Show {
  let stale = false;
  element.addEventListener('input', () => (stale = true));
  return (value) => {
    if (!stale) {
      show(value);
    }
    stale = false;
  };
}
