/** Keeps the shapes that look the same from one graph to the next, so that a keystroke redraws little. */
export class ShapePool<Shape extends { remove(): void }> {
  private byLook = new Map<string, Shape[]>();
  /** Part of every look, so that raising it outdates all shapes. */
  private generation = 0;

  /** One shape for each look. Those that are no longer wanted are removed. */
  shapesFor(looks: unknown[], make: (index: number) => Shape): Shape[] {
    const spare = this.byLook;
    this.byLook = new Map();
    const shapes = looks.map((look, index) => {
      const key = JSON.stringify([this.generation, look], (name, value: unknown) =>
        /range$/i.test(name) ? undefined : value,
      );
      const shape = spare.get(key)?.pop() ?? make(index);
      this.byLook.set(key, [shape, ...(this.byLook.get(key) ?? [])]);
      return shape;
    });
    spare.forEach((unwanted) => unwanted.forEach((shape) => shape.remove()));
    return shapes;
  }

  outdate(): void {
    this.generation++;
  }
}
