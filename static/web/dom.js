// Building the page from its <template>s. Text only ever goes in as text.

export const language = document.documentElement.lang;
export const find = (selector, within = document) => within.querySelector(selector);

/** A copy of a template, with the text of each element named in `texts` filled in. */
export function build(id, texts = {}) {
  const element = document.getElementById(id).content.firstElementChild.cloneNode(true);
  for (const [selector, text] of Object.entries(texts)) find(selector, element).textContent = text;
  return element;
}

export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** Show the text, or hide the element if there is none. */
export function tell(element, text) {
  element.hidden = !text;
  if (element.textContent !== text) element.textContent = text;
}

export const announce = (text) => tell(find("#announcer"), text);
export const complain = (error) => tell(find("#problem"), error.message);
export const isWebAddress = (url) => /^https?:\/\//i.test(url);

export function money(amount, currency) {
  const digits = Number.isInteger(Number(amount)) ? 0 : 2;
  const style = { style: "currency", currency, currencyDisplay: "narrowSymbol" };
  return Number(amount).toLocaleString(language, { ...style, minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function showPicture(frame, src) {
  if (!src) return;
  const image = make("img", { alt: "", loading: "lazy", referrerPolicy: "no-referrer", src });
  image.onerror = () => image.remove();
  frame.append(image);
}

const LINK_OR_BOLD = /(https?:\/\/[^\s<>"*]*[^\s<>"*.,;:!?)]|\*\*[^*\n]+\*\*)/;

/** Links can be opened, and the **bold** that models like to write is bold. */
export function writeProse(element, text) {
  element.replaceChildren(...text.split(/\n{2,}/).filter(Boolean).map(paragraph));
}

function paragraph(text) {
  const element = make("p");
  const nodes = text.split(LINK_OR_BOLD).map((part, place) => {
    if (place % 2 === 0) return part;
    if (part.startsWith("**")) return make("strong", { textContent: part.slice(2, -2) });
    return make("a", { href: part, textContent: part, target: "_blank", rel: "noopener" });
  });
  element.append(...nodes);
  return element;
}

/** crypto.randomUUID is missing from pages served over plain HTTP. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
