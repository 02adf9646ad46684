// The cart panel. The server holds the cart; this only shows what it last said.

import { placeBill, showBill } from "./bill.js";
import { build, find, isWebAddress, money, showPicture, tell } from "./dom.js";
import { call, Failure } from "./server.js";

const REFRESH_MS = 5000;

const panel = find("#cart");
const problem = find(".problem", panel);

let requests = Promise.resolve();
let drawn = "";

export function showCart({ cart, checkout, dropped, bill, warnings = [] }) {
  showBill(bill);
  placeBill();
  tell(find(".warnings", panel), warnings.join(" "));
  // Drawing it again unchanged would swallow a tap in progress.
  const state = JSON.stringify([cart, checkout, dropped]);
  if (state === drawn) return;
  drawn = state;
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

export const refreshCart = () => ask().then(showCart);

/** One request at a time, so that the last answer shown is the newest. */
function ask(fields) {
  const answer = requests.then(() => call("/chat/cart/", fields));
  requests = answer.catch(() => {});
  return answer;
}

// A price or the stock may change while the cart is open.
setInterval(() => panel.open && !document.hidden && refreshCart().catch(() => {}), REFRESH_MS);

export async function addToCart(variant) {
  const answer = await ask({ variant });
  showCart(answer);
  if (answer.notice) throw new Failure(answer.notice);
  if (answer.warnings.length) await openCart();
}

async function change(fields) {
  try {
    const answer = await ask(fields);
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
  for (const [name, fields] of Object.entries({ remove: { quantity: 0 }, fewer: { change: -1 }, more: { change: 1 } })) {
    const onclick = () => change({ variant, ...fields });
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

// The same address counts in the panel and in a reply. A click that goes uncounted must not delay the shopper.
document.addEventListener("click", ({ target }) => {
  const href = target.closest("a")?.href;
  const isCheckout = [...panel.querySelectorAll(":is(.buy, .to-checkout):not([hidden])")].some((way) => way.href === href);
  if (isCheckout && target.closest("#cart, .bubble")) call("/chat/checkout/", {}).catch(() => {});
});
