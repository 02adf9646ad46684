// The chat inside the widget's frame. It keeps nothing in the browser: the loader says who is there.
// Only the shop's own sites can be the parent (frame-ancestors), and nothing sent to it is private.

import { focusBox, start } from "../web/chat.js";
import { inOrder } from "../web/conversation.js";
import { complain, find } from "../web/dom.js";
import { call, visit } from "../web/server.js";

const tellLoader = (type) => parent.postMessage({ type }, "*");

let introduction;

async function signIn() {
  const { pass, product } = await call("/widget/sign-in/", introduction);
  Object.assign(visit, { pass, product: product?.handle ?? "" });
  find("#viewing").hidden = !product;
  find("#viewing span").textContent = product?.title ?? "";
}

const signInAgain = () => inOrder(signIn).then(() => dispatchEvent(new Event("outdated")), complain);

addEventListener("message", ({ source, data }) => {
  if (source !== parent || data?.type !== "hello") return;
  const isFirst = !introduction;
  introduction = data.fields;
  if (isFirst) start(signIn);
  else signInAgain();
  focusBox();
});

addEventListener("passexpired", signInAgain);
addEventListener("staffwrote", () => tellLoader("unread"));
addEventListener("keydown", ({ key }) => key === "Escape" && !find("dialog[open]") && tellLoader("close"));
find("#close-widget").onclick = () => tellLoader("close");

// The storefront's back button should not step through the frame's languages.
for (const link of document.querySelectorAll("[data-language]")) {
  link.onclick = (event) => {
    event.preventDefault();
    location.replace(link.href);
  };
}

tellLoader("ready");
