// The few ways in which the page makes elements. None of them reads a string as markup.

type Child = Node | string;

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function urlOf(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function picture(svg: string, className = "", alt = ""): HTMLImageElement {
  return make("img", { src: urlOf(svg), className, alt, draggable: false });
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Shows a message under the board, or with none takes the last one away. */
export function tell(...messages: unknown[]): void {
  const texts = messages.map((message) => capitalized(message instanceof Error ? message.message : String(message)));
  Object.assign(byId("message"), { textContent: texts.join("\n"), hidden: texts.length === 0 });
}

/** A handler that tells of its failure. */
export function guarded<Parameters extends unknown[]>(
  handler: (...parameters: Parameters) => Promise<unknown>,
): (...parameters: Parameters) => void {
  return (...parameters) => void handler(...parameters).catch(tell);
}
