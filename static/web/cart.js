// The cart panel. The server holds the cart; this only shows what it last said.

import { build, find, isWebAddress, money, showPicture, tell } from "./dom.js";
import { call, Failure } from "./server.js";

const panel = find("#cart");
const problem = find(".problem", panel);

export function showCart({ cart, checkout, dropped = [] }) {
  const count = cart.reduce((sum, line) => sum + line.quantity, 0);
  tell(find("#open-cart .count"), count ? String(count) : "");
  find(".empty", panel).hidden = count > 0;
  find(".dropped", panel).hidden = !dropped.length;
  find(".dropped span", panel).textContent = dropped.join(", ");
  const focused = panel.contains(document.activeElement) && document.activeElement.id;
  find(".lines", panel).replaceChildren(...cart.map((line) => cartLine(line, checkout)));
  if (focused) (document.getElementById(focused) ?? panel.lastElementChild).focus();
  find(".checkout", panel).hidden = !checkout;
  if (checkout) showCheckout(checkout);
}

export async function openCart() {
  panel.showModal();
  await change();
}

export async function addToCart(variant) {
  const answer = await call("/chat/cart/", { variant });
  showCart(answer);
  if (answer.notice) throw new Failure(answer.notice);
}

async function change(fields) {
  try {
    const answer = await call("/chat/cart/", fields);
    showCart(answer);
    tell(problem, answer.notice ?? "");
  } catch (error) {
    tell(problem, error.message);
  }
}

function cartLine({ variant, title, options, price, quantity, image, url }, checkout) {
  const element = build("cart-line", {
    h3: title,
    ".variant": Object.values(options).join(" · "),
    ".price": money((price * quantity).toFixed(2), checkout.currency),
    ".stepper span": quantity,
  });
  showPicture(find(".picture", element), image);
  find(".stepper", element).setAttribute("aria-label", title);
  for (const [name, wanted] of Object.entries({ remove: 0, fewer: quantity - 1, more: quantity + 1 })) {
    const onclick = () => change({ variant, quantity: wanted });
    Object.assign(find(`.${name}`, element), { id: `${name}-${variant}`, onclick });
  }
  leadTo(find(".buy", element), checkout.product_urls.length ? url : "");
  return element;
}

function showCheckout({ total, currency, url, needs_order_request: byRequest }) {
  find(".total span", panel).textContent = money(total, currency);
  leadTo(find(".to-checkout", panel), url);
  find(".to-order", panel).hidden = !byRequest;
  find(".by-product", panel).hidden = byRequest || Boolean(url);
}

function leadTo(link, url) {
  link.hidden = !isWebAddress(url);
  if (!link.hidden) link.href = url;
}

// The same address counts in the panel and in a reply. A click that goes uncounted must not hold her up.
document.addEventListener("click", ({ target }) => {
  const href = target.closest("a")?.href;
  const isCheckout = [...panel.querySelectorAll(":is(.buy, .to-checkout):not([hidden])")].some((way) => way.href === href);
  if (isCheckout && target.closest("#cart, .bubble")) call("/chat/checkout/", {}).catch(() => {});
});
