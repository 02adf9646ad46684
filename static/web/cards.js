// Product cards: why each was chosen, which variant, and a button to add it.

import { addToCart } from "./cart.js";
import { announce, build, complain, find, isWebAddress, make, money, showPicture } from "./dom.js";

export function shelf(products) {
  const element = build("shelf");
  const cards = find(".cards", element);
  const [back, forward] = element.querySelectorAll(".round");
  cards.append(...products.map(card));
  for (const arrow of [back, forward]) arrow.onclick = () => cards.scrollBy(arrow.value * cards.clientWidth * 0.7, 0);
  cards.onscroll = () => {
    back.hidden = cards.scrollLeft < 8;
    forward.hidden = cards.scrollLeft + cards.clientWidth > cards.scrollWidth - 8;
  };
  new ResizeObserver(cards.onscroll).observe(cards);
  return element;
}

function card(product) {
  const element = build("card", { "h2 a": product.title });
  const form = find("form", element);
  if (isWebAddress(product.url)) find("h2 a", element).href = product.url;
  showPicture(find(".picture", element), product.image);
  find(".nearest", element).hidden = !product.nearest;
  find(".reasons", element).append(...product.reasons.map((reason) => build("reason", { span: reason })));
  find(".options", element).append(...optionControls(product.variants));
  find("button", form).setAttribute("aria-description", product.title);
  form.onchange = () => showChoice(form, product);
  form.onsubmit = (event) => {
    event.preventDefault();
    add(find("button", form), fitting(product.variants, [...form.querySelectorAll("select")])[0]);
  };
  showChoice(form, product);
  return element;
}

const optionOf = (variant, name) => variant.options[name] || "–";

const labelOf = (name) => find(`[value~="${CSS.escape(name)}" i]`, build("option-names"))?.textContent ?? name;

const fitting = (variants, selects) =>
  variants.filter((variant) => selects.every(({ name, value }) => !value || optionOf(variant, name) === value));

/** A menu for each option that leaves a choice; the others are simply stated. */
function optionControls(variants) {
  const names = new Set(variants.flatMap((variant) => Object.keys(variant.options)));
  return [...names].map((name) => {
    const values = [...new Set(variants.map((variant) => optionOf(variant, name)))];
    if (values.length === 1) return make("span", { className: "tag", textContent: values[0], title: labelOf(name) });
    const select = make("select", { name, required: true });
    select.setAttribute("aria-label", labelOf(name));
    select.append(new Option(labelOf(name), ""), ...values.map((value) => new Option(value, value)));
    return select;
  });
}

/** Grey out combinations that are not on offer, and narrow the price to what is still possible. */
function showChoice(form, { variants, currency }) {
  const selects = [...form.querySelectorAll("select")];
  for (const select of selects) {
    const possible = fitting(variants, selects.filter((other) => other !== select));
    for (const option of select.options) {
      option.disabled = Boolean(option.value) && !possible.some((variant) => optionOf(variant, select.name) === option.value);
    }
  }
  const prices = fitting(variants, selects).map((variant) => Number(variant.price));
  const range = new Set([Math.min(...prices), Math.max(...prices)]);
  find(".price", form).textContent = [...range].map((price) => money(price, currency)).join(" – ");
}

async function add(button, variant) {
  if (button.ariaBusy) return;
  const label = button.textContent;
  button.ariaBusy = "true";
  try {
    await addToCart(variant.id);
    announce((button.textContent = button.dataset.added));
    await new Promise((resolve) => setTimeout(resolve, 1000));
  } catch (error) {
    complain(error);
  }
  button.textContent = label;
  button.ariaBusy = null;
}
