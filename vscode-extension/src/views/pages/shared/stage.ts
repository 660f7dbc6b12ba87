// Shows a pose.

import type { Pose } from '../../protocol';
import { html, svg } from './dom';
import { pictureOf } from './sprites';

export class Stage {
  private readonly tint = svg('feColorMatrix');
  private readonly image = html('img', { alt: '' });
  readonly element = html(
    'div',
    { class: 'stage checkered empty' },
    svg('svg', {}, svg('filter', { id: 'tint', 'color-interpolation-filters': 'linearRGB' }, this.tint)),
    this.image,
  );
  private latest: Pose | undefined;

  async show(pose: Pose | undefined): Promise<void> {
    this.latest = pose;
    const picture = pose && (await pictureOf(pose.sprite));
    if (pose !== this.latest) {
      return;
    }
    this.element.classList.toggle('empty', !picture);
    if (!pose || !picture) {
      return;
    }
    if (this.image.src !== picture) {
      this.image.src = picture;
    }
    const [red, green, blue, alpha] = pose.tint;
    const [width, height] = pose.stretch;
    this.tint.setAttribute('values', `${red} 0 0 0 0  0 ${green} 0 0 0  0 0 ${blue} 0 0  0 0 0 ${alpha} 0`);
    this.image.style.filter = 'url(#tint)';
    this.image.style.transform = `scale(${pose.flipX ? -width : width}, ${height})`;
    this.element.dataset.sprite = pose.sprite;
  }
}
