// Pointer gestures and key bindings.

/** Follows a pressed pointer until it is released. `end` gets no event if the gesture was called off. */
export function followPointer(
  move: (event: PointerEvent) => void,
  end: (event?: PointerEvent) => void = () => undefined,
): void {
  const gesture = new AbortController();
  const options = { signal: gesture.signal, capture: true };
  const finish = (event?: PointerEvent): void => {
    gesture.abort();
    end(event);
  };
  window.addEventListener('pointermove', (event) => (event.buttons ? move(event) : finish(event)), options);
  window.addEventListener('pointerup', finish, options);
  window.addEventListener('pointercancel', () => finish(), options);
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && finish(), options);
}

/** Runs the action for a key such as `F2` or `Shift+ArrowLeft`, where `Ctrl` is Cmd on macOS. */
export function onKeys(target: GlobalEventHandlers, actions: Record<string, () => unknown>): void {
  target.addEventListener('keydown', (event) => {
    const control = event.ctrlKey || event.metaKey;
    const isCharacter = event.key.length === 1;
    const shift = event.shiftKey && (control || !isCharacter);
    const key = isCharacter ? event.key.toLowerCase() : event.key;
    const action = actions[`${control ? 'Ctrl+' : ''}${shift ? 'Shift+' : ''}${key}`];
    if (action && !event.altKey && !belongsToControl(event)) {
      event.preventDefault();
      event.stopPropagation();
      action();
    }
  });
}

/** A checkbox or a slider has no use for characters. */
function belongsToControl({ target, currentTarget, key }: KeyboardEvent): boolean {
  const controls = key.length === 1 ? 'input:not([type=checkbox], [type=range]), select' : 'input, select';
  return target !== currentTarget && target instanceof Element && target.matches(controls);
}
