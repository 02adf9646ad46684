# Drawings on a canvas of 100 by 100. `body` is an outline that takes the product's colour and print; `behind` and
# `details` are SVG. Their classes are in pictures.py.
shapes:
  tee:
    body: M36 14q14 10 28 0l16 6 15 22-14 9-7-9v44H26V42l-7 9-14-9 15-22z
    details: <path class="line" d="M36 14q14 18 28 0M26 42V30M74 42V30M26 82h48"/>
  polo:
    body: M38 13h24l18 7 15 22-14 9-7-9v44H26V42l-7 9-14-9 15-22z
    details: <path class="shade" d="M38 13l12 9 12-9 3 11-9 5-6-7-6 7-9-5z"/><path class="line" d="M50 22v18M26 42V30M74 42V30"/>
  shirt:
    body: M39 11h22l17 8q4 2 5 7l10 50-11 2-10-40v46q-22 10-44 0V38L18 78 7 76l10-50q1-5 5-7z
    details: <path class="shade" d="M39 11l11 9 11-9 3 11-8 5-6-7-6 7-8-5z"/><path class="line" d="M50 20v69M57 37h9v9h-9zM8 70l11 2M92 70l-11 2"/><path class="dots" d="M47 34v48"/>
  jacket:
    body: M38 11h24l17 8q4 2 5 7l9 54-12 2-8-42v42H27V40l-8 42-12-2 9-54q1-5 5-7z
    details: <path class="shade" d="M38 11h24l5 12-6 3 2 6-13 18-13-18 2-6-6-3z"/><path class="paper" d="M42 12h16l-8 26z"/><path class="line" d="M50 48v34M32 64h11M57 64h11"/>
  raincoat:
    body: M36 22q-2-16 14-16t14 16l14 5q4 2 5 7l9 44-11 2-9-34 3 46H25l3-46-9 34-11-2 9-44q1-5 5-7z
    details: <ellipse class="shade" cx="50" cy="19" rx="9" ry="9"/><path class="line" d="M50 28v64M34 66l6 10M66 66l-6 10M45 29v10M55 29v10"/>
  sweater:
    body: M38 14q12 8 24 0l17 7q4 2 5 7l9 50-11 2-9-38v42H27V42l-9 38-11-2 9-50q1-5 5-7z
    details: <path class="shade" d="M38 14q12 8 24 0l3 1q-15 16-30 0zM27 78h46v6H27zM8 72l11 2-1 6-11-2zM92 72l-11 2 1 6 11-2z"/><path class="dots" d="M39 34v40M50 34v40M61 34v40"/>
  trousers:
    body: M31 8h38l6 84H56l-6-56-6 56H25z
    details: <path class="shade" d="M31 8h38v6H31z"/><path class="line" d="M50 14v16M31 26q8-2 9-12M69 26q-8-2-9-12M26 86h18M56 86h18"/>
  shorts:
    body: M26 22h48l9 52-28 4-5-28-5 28-28-4z
    details: <path class="shade" d="M26 22h48l1 7H25zM21 50l12 2-2 13-12-2zM79 50l-12 2 2 13 12-2z"/><path class="line" d="M50 29v15"/>
  dress:
    body: M37 7h5q8 14 16 0h5q0 12 4 17l-5 15 18 49q-30 10-60 0l18-49-5-15q4-5 4-17z
    details: <path class="shade" d="M38 37h24v5H38z"/><path class="line" d="M44 46l-7 42M56 46l7 42"/>
  skirt:
    body: M35 18h30l19 60q-34 12-68 0z
    details: <path class="shade" d="M35 18h30l2 7H33z"/><path class="line" d="M39 28l-9 52M46 28l-3 55M54 28l3 55M61 28l9 52"/>
  sneaker:
    body: M8 36q14 12 28-6l7 2q12 15 36 19 14 3 15 15H7z
    details: <path class="paper" d="M5 64h90q2 10-8 10H9q-5 0-4-10z"/><path class="shade" d="M8 36l8 4-2 24H7zM78 51q15 3 16 13H74z"/><path class="lace" d="M46 36l-5 6M53 41l-5 6M60 45l-4 6"/>
  sandals:
    body: M29 10q16 0 15 28l-3 40q-1 12-12 12T17 78l-3-40q-1-28 15-28zM71 10q16 0 15 28l-3 40q-1 12-12 12T59 78l-3-40q-1-28 15-28z
    details: <path class="lace" d="M17 52q2-18 14-26 8 10 10 26M83 52q-2-18-14-26-8 10-10 26"/>
  tote:
    behind: <path class="strap" d="M36 40q-2-31 14-31t14 31"/>
    body: M20 36h60l-4 54H24z
    details: <path class="shade" d="M20 36h60v6H20z"/>
  crossbody:
    behind: <path class="strap" d="M20 54Q36 8 50 8t30 46"/>
    body: M15 50h70q0 40-35 40T15 50z
    details: <path class="shade" d="M15 50h70q-4 20-35 20T15 50z"/><circle class="gold" cx="50" cy="69" r="4"/>
  backpack:
    behind: <path class="strap" d="M42 20q0-11 8-11t8 11"/>
    body: M23 42q0-25 27-25t27 25v40q0 8-8 8H31q-8 0-8-8z
    details: <rect class="shade" x="32" y="56" width="36" height="26" rx="5"/><path class="lace" d="M38 63h24"/><path class="line" d="M30 44q0-20 20-20t20 20"/>
  hoops:
    behind: <circle class="strap" cx="28" cy="54" r="18"/><circle class="strap" cx="72" cy="54" r="18"/>
    body: M24 31h8v9h-8zM68 31h8v9h-8z
  drops:
    behind: <path class="line" d="M32 46V24q0-8-7-6M68 46V24q0-8-7-6"/>
    body: M32 42q24 34 0 36-24-2 0-36zM68 42q24 34 0 36-24-2 0-36z
    details: <circle class="gold" cx="32" cy="42" r="3"/><circle class="gold" cx="68" cy="42" r="3"/><path class="lace" d="M26 65v4M62 65v4"/>
  necklace:
    behind: <path class="strap" stroke-dasharray="1 4.5" d="M24 12Q14 58 50 68q36-10 26-56"/>
    body: M50 68q16 12 0 22-16-10 0-22z
  beans:
    body: M28 10h44v12l5 16v48q0 4-4 4H27q-4 0-4-4V38l5-16z
    details: <path class="shade" d="M28 10h44v8H28z"/><rect class="paper" x="32" y="40" width="36" height="38" rx="3"/><ellipse fill="#5b3a26" cx="50" cy="55" rx="7" ry="9"/><path class="lace" d="M51 47q-5 8 0 9l-2 8"/><path class="line" d="M41 71h18"/>
  bottle:
    body: M43 14h14v10q0 5 6 10t6 13v39q0 6-6 6H37q-6 0-6-6V47q0-8 6-13t6-10z
    details: <rect fill="#2b2925" x="41" y="7" width="18" height="9" rx="2"/><path class="paper" d="M31 52h38v26H31z"/><circle fill="currentColor" cx="50" cy="62" r="5"/><path class="line" d="M42 72h16"/><path class="lace" opacity=".5" d="M37 46q0-5 4-8"/>
  iced:
    behind: <path stroke="#3f7d74" stroke-width="4" fill="none" d="M54 34l5-25 12-3"/><path fill="#fff" opacity=".75" stroke="#0004" stroke-width=".6" d="M27 22h46l-6 66q0 5-5 5H38q-5 0-5-5z"/>
    body: M30.5 34h39l-5 53q0 3-3 3h-23q-3 0-3-3z
    details: <g fill="#fff" opacity=".4"><rect x="35" y="30" width="13" height="13" rx="3" transform="rotate(-12 41 36)"/><rect x="52" y="34" width="13" height="13" rx="3" transform="rotate(14 58 40)"/><rect x="41" y="47" width="13" height="13" rx="3" transform="rotate(24 47 53)"/></g><rect class="paper" x="25" y="19" width="50" height="5" rx="2.5"/><circle class="paper" cx="50" cy="74" r="9"/><ellipse fill="#5b3a26" cx="50" cy="74" rx="4" ry="5.5"/><path stroke="#fbf7ee" fill="none" d="M51 69q-3 5-1 5t-1 5"/>
  tea:
    body: M26 16q0-4 4-4h40q4 0 4 4v70q0 4-4 4H30q-4 0-4-4z
    details: <rect class="gold" x="24" y="10" width="52" height="14" rx="3"/><circle class="paper" cx="50" cy="56" r="17"/><path fill="currentColor" d="M41 64q-2-17 18-17 1 19-18 17z"/><path class="line" d="M40 66l12-12"/>
  cookies:
    behind: <circle fill="currentColor" cx="66" cy="38" r="26"/><circle class="shade" cx="66" cy="38" r="26"/>
    body: M40 28a30 30 0 1 0 .1 0z
    details: <path class="crumbs" d="M30 44h1M48 42l1 1M40 58h1M23 62v1M56 60l1-1M34 75h1M49 74v1M70 23h1M80 38v1"/>
  pouch:
    body: M23 12h54q-5 38 0 76H23q5-38 0-76z
    details: <path class="shade" d="M23 12h54l-1 7H24zM24 82h52l1 6H23z"/><path class="lace" d="M38 29h24"/><circle class="paper" cx="50" cy="56" r="18"/><g class="gold"><ellipse cx="43" cy="59" rx="6" ry="5"/><ellipse cx="56" cy="61" rx="6" ry="5"/><ellipse cx="51" cy="49" rx="6" ry="5"/></g>
  jar:
    body: M29 28h42q8 5 8 14v34q0 10-10 10H31q-10 0-10-10V42q0-9 8-14z
    details: <rect class="gold" x="26" y="16" width="48" height="13" rx="3"/><path class="paper" d="M21 46h58v26H21z"/><path fill="#c73a26" d="M37 62q14 0 19-10l5 4q-7 14-24 6z"/><path stroke="#4c7a3d" stroke-width="2" d="M59 54l4-4"/>
  gift:
    body: M14 32h72v15h-4v39H18V47h-4z
    details: <path class="shade" d="M18 47h64v5H18z"/><path class="gold" d="M45 32h10v54H45zM50 32Q22 32 29 18q10-9 21 14 11-23 21-14 7 14-21 14z"/>
# Tiles of 12 by 12.
prints:
  plain: ""
  stripes: <path class="paper" d="M0 0h12v3H0zM0 6h12v3H0z" style="stroke:none"/>
  flowers: <g fill="#fff" opacity=".8"><circle cx="3" cy="3" r="1.8"/><circle cx="9" cy="9" r="1.2"/></g>
  leaves: <path fill="#fff" opacity=".45" d="M2 10q0-8 8-8 0 8-8 8z"/>
  weave: <path class="shade" d="M0 0h6v6H0zM6 6h6v6H6z"/>
