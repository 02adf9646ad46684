// Adds the launcher to a storefront. The chat itself is a frame, loaded when it is first opened.
((options) => {
  if (window.ShopAssistant) return;
  const script = document.currentScript;
  const shop = new URL(script.src).origin;
  const storageKey = `shop-assistant:${shop}`;
  const asked = (script.dataset.lang || document.documentElement.lang || navigator.language).slice(0, 2).toLowerCase();
  const language = asked in options.labels ? asked : "en";
  const smallScreen = "(max-width: 520px), (max-height: 520px)";

  const host = document.createElement("shop-assistant");
  const root = host.attachShadow({ mode: "open" });
  const styles = new CSSStyleSheet();
  styles.replaceSync(`
    :host { all: initial !important }
    button, iframe { position: fixed; z-index: 2147483000; right: 20px; border: 0; box-shadow: 0 8px 32px #0004 }
    button { bottom: 20px; width: 58px; height: 58px; padding: 15px; border-radius: 50%; cursor: pointer;
      background: ${options.colour}; color: ${options.textColour} }
    button:focus-visible { outline: 3px solid ${options.colour}; outline-offset: 3px }
    svg { display: block; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round }
    .unread::after { content: ""; position: absolute; top: 0; right: 0; padding: 6px; border: 2px solid #fff;
      border-radius: 50%; background: #d92d20 }
    iframe { bottom: 92px; width: 400px; height: min(720px, 100dvh - 112px); border-radius: 20px;
      color-scheme: light dark; background: Canvas }
    @media ${smallScreen} { iframe { inset: 0; width: 100%; height: 100%; border-radius: 0 } }
    /* A frame that was refused or never loaded has no close button, so the launcher stays above it. */
    iframe:not(.ready) { z-index: 2147482999 }
    @media print { button, iframe { display: none } }`);
  root.adoptedStyleSheets = [styles];

  const launcher = root.appendChild(document.createElement("button"));
  const draw = (tag, parent) => parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  const icon = draw("svg", launcher);
  icon.setAttribute("viewBox", "0 0 24 24");
  draw("path", icon).setAttribute("d", "M12 3.5a8.5 8.5 0 1 1-4 16l-4.5 1 1-4.5A8.5 8.5 0 0 1 12 3.5zM8 12h.1M12 12h.1M16 12h.1");
  launcher.setAttribute("aria-label", options.labels[language]);
  launcher.setAttribute("aria-expanded", false);

  // Kept by the storefront's own origin, so it works where third-party cookies and storage are blocked.
  let kept = {};
  const read = () => {
    try { kept = JSON.parse(localStorage.getItem(storageKey)) || {}; } catch { /* Then it lasts for this page. */ }
    return kept;
  };
  const write = (value) => {
    kept = value;
    try { localStorage.setItem(storageKey, JSON.stringify(value)); } catch { /* The same. */ }
  };

  let frame;
  let claim = {};

  const setOpen = (open) => {
    launcher.setAttribute("aria-expanded", open);
    if (frame) frame.hidden = !open;
    try { sessionStorage.setItem(storageKey, open ? location.href : ""); } catch { /* Then it closes with this page. */ }
  };
  // On a phone the chat fills the screen, and would hide another page that the shopper has gone to.
  // But phones reload the same page, such as after a visit to the bank's app.
  const wasOpen = () => {
    try {
      const openAt = sessionStorage.getItem(storageKey);
      return matchMedia(smallScreen).matches ? openAt === location.href : Boolean(openAt);
    } catch { return false; }
  };
  const staysOpen = wasOpen();

  const discardChat = () => {
    frame?.remove();
    frame = null;
    launcher.className = "";
    setOpen(false);
  };

  function greet() {
    if (!read().token) {
      const bytes = crypto.getRandomValues(new Uint8Array(16));
      write({ ...kept, token: [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("") });
    }
    const fields = { ...claim, token: kept.token, named: script.dataset.product || "", url: location.href.split("#")[0] };
    frame.contentWindow.postMessage({ type: "hello", fields }, shop);
  }

  function open() {
    if (frame?.className === "ready") greet();
    else {
      frame?.remove();
      frame = Object.assign(document.createElement("iframe"), { title: options.labels[language] });
      frame.src = `${shop}/widget/?lang=${language}`;
      root.append(frame);
    }
    launcher.className = "";
    setOpen(true);
    frame.focus();
  }

  function close() {
    setOpen(false);
    launcher.focus();
  }

  // Who the storefront says is logged in now. With no argument: nobody.
  function identify({ customer, time, email, signature } = {}) {
    const id = String(customer ?? "");
    const before = read().customer || "";
    if (id !== (claim.customer || "")) discardChat();
    claim = id ? { customer: id, signed_at: time, email: email || "", signature } : {};
    if (id === before) return;
    // Whatever was said while the last customer was logged in leaves with them.
    write({ customer: id, token: before ? undefined : kept.token });
    // The anonymous visit joins the account now, even if the chat is never opened again.
    if (kept.token) navigator.sendBeacon(`${shop}/widget/sign-in/`, new URLSearchParams({ ...claim, token: kept.token }));
  }

  // Another tab, or a page that the back button brought back, may still name a customer who has left.
  function dropStaleClaim() {
    if ((read().customer || "") === (claim.customer || "")) return;
    claim = {};
    discardChat();
  }

  const isRestored = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (!isRestored || (script.dataset.customer || "") === (read().customer || "")) {
    // A site that logs people in by script says nothing here, and calls `identify` itself.
    if (!("identifyLater" in script.dataset)) identify(script.dataset);
  }

  launcher.onclick = () => (frame && !frame.hidden ? close() : open());
  addEventListener("storage", ({ key }) => key === storageKey && dropStaleClaim());
  addEventListener("pageshow", ({ persisted }) => persisted && dropStaleClaim());
  addEventListener("message", ({ source, origin, data }) => {
    if (origin !== shop || source !== frame?.contentWindow) return;
    if (data.type === "ready") {
      frame.className = "ready";
      greet();
    }
    if (data.type === "close") close();
    if (data.type === "unread" && frame.hidden) launcher.className = "unread";
  });

  const mount = () => {
    document.body.append(host);
    if ("open" in script.dataset || staysOpen) open();
  };
  if (document.body) mount();
  else addEventListener("DOMContentLoaded", mount);
  window.ShopAssistant = { open, close, identify };
})({{ options|safe }});
