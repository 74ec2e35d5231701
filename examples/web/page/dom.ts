/** An element that index.html has. */
export function find<E extends Element>(
  type: new () => E,
  selector: string,
  within: ParentNode = document,
): E {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new TypeError(`the page lacks ${selector}`);
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function field(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function messageOf(error: unknown): string {
  return capital(error instanceof Error ? error.message : String(error));
}

/** As an image, a picture can run nothing and load nothing. */
export function imageUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
