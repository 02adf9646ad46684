// What goes under the latest message about the bill: a link to the form for a draft, or the QR code to pay with.

import { build, find, money } from "./dom.js";
import { call } from "./server.js";

let shown = { key: "", element: null };

export function showBill(bill) {
  const key = bill ? `${bill.number} ${bill.status} ${bill.promptpay}` : "";
  if (key !== shown.key) {
    shown.element?.remove();
    shown = { key, element: bill && nextStep(bill) };
  }
}

export function placeBill() {
  const bubble = [...document.querySelectorAll(".message[data-bill] > .bubble")].at(-1);
  if (shown.element && bubble && bubble.nextElementSibling !== shown.element) bubble.after(shown.element);
}

function nextStep({ number, status, promptpay, total, currency }) {
  if (status === "draft") return build("give-details");
  if (status !== "awaiting_payment" || !promptpay) return null;
  const element = build("pay", { strong: money(total, currency) });
  call("/chat/promptpay/", null, { number }).then(({ picture }) => {
    find("img", element).src = picture;
    Object.assign(find("a", element), { href: picture, download: `${number}.png` });
  }, () => {
    // The reply names the account too. The next update of the bill tries again.
    element.remove();
    shown = { key: "", element: null };
  });
  return element;
}
