// These are strings because a saved report carries its styles inside it.

/** For results, on the site and in a saved page. It uses the theme's colours. */
export const RESULTS_CSS = `
.lab-results {
  --tone-0: #e2704f; --tone-1: #5a9fd4; --tone-2: #dfa826; --tone-3: #62ad66;
  --tone-4: #a57fd9; --tone-5: #dc7fab; --tone-6: #3db3a4; --tone-7: #a8916e;
  color: var(--text);
}
.lab-results :is(a, .lab-link) { color: var(--accent); font-weight: 700; text-underline-offset: 0.2em; }
.lab-topic {
  display: block; margin-bottom: 0.35rem; color: var(--accent);
  font: 800 0.72rem / 1.3 var(--font-body); letter-spacing: 0.08em; text-transform: uppercase;
}
.lab-highlights {
  display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr)); gap: 1rem;
  margin: 0 0 1rem; padding: 0; list-style: none;
}
.lab-highlights li {
  --accent: #7d2a15; padding: 1rem 1.15rem 1.1rem; border-radius: 14px; background: #ffe2a0; color: #33231a;
  box-shadow: 0 3px 0 #d3a544, 0 6px 14px rgb(20 10 4 / 0.18); font: 600 1.18rem / 1.25 var(--font-display);
}
.lab-cards { columns: 21rem; column-gap: 1rem; margin-bottom: 1rem; }
.lab-card {
  margin: 0 0 1rem; padding: 1.1rem 1.15rem; border: 1px solid var(--line); border-radius: 14px;
  background: var(--paper); box-shadow: 0 2px 8px rgb(20 10 4 / 0.1); break-inside: avoid; overflow-wrap: anywhere;
}
.lab-cards > .lab-card:only-child { column-span: all; margin: 0; }
.lab-card h2 { margin: 0 0 0.8rem; font: 600 1.14rem / 1.25 var(--font-display); }
.lab-figure { max-width: 36rem; margin: 0.7rem 0; }
.lab-figure figcaption { margin-bottom: 0.2rem; color: var(--text-soft); font-size: 0.82rem; font-weight: 700; }
.lab-figure .lab-plot { width: 100%; overflow: visible; font: inherit; font-size: 13px; }
.lab-legend { display: flex; flex-wrap: wrap; gap: 0 1rem; margin: 0; font-size: 0.85rem; }
.lab-detail { margin: 0.6rem 0 0; color: var(--text-soft); font-size: 0.88rem; }
.lab-links { display: flex; flex-wrap: wrap; gap: 0.3rem 1rem; margin: 0.7rem 0 0; font-size: 0.9rem; }
.lab-results a.lab-play {
  display: inline-block; padding: 0.65rem 1.1rem; border-radius: 12px; background: #ffc94d; color: #33231a;
  box-shadow: 0 3px 0 #b67d12; font-size: 1rem; font-weight: 800; text-decoration: none;
}
.lab-flaws > h2 { margin-bottom: 0; font-size: 1.5rem; }
.lab-flaws ol { margin: 0; padding: 0; list-style: none; counter-reset: flaw; }
.lab-flaws li {
  display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr)); gap: 0.7rem 1.5rem; align-items: start;
  margin-top: 0.9rem; padding-top: 0.9rem; border-top: 1px solid var(--line); counter-increment: flaw;
}
.lab-flaws h3 { margin: 0 0 0.3rem; font: 600 1.14rem / 1.25 var(--font-display); }
.lab-flaws h3::before { content: counter(flaw) ". "; color: var(--accent); }
.lab-flaws li p { margin: 0; }
.lab-mend { padding: 0.8rem; border-radius: 10px; background: var(--paper-sunk); }
.lab-flaws .lab-mend .lab-detail { margin-top: 0.6rem; font-weight: 700; }
.lab-mend dl { display: grid; grid-template-columns: 1fr 1fr; gap: 0.8rem; margin: 0.2rem 0 0.8rem; }
.lab-mend dt { color: var(--text-soft); font-size: 0.82rem; }
.lab-mend dd { margin: 0; font-weight: 800; }
.lab-strategy ol { margin: 0 0 0.6rem; padding-left: 1.5rem; font: 600 1.14rem / 1.35 var(--font-display); }
.lab-card ul.lab-detail { padding-left: 1.1rem; }
.lab-scroll { overflow-x: auto; }
.lab-scroll table { width: 100%; border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
.lab-scroll :is(th, td) { padding: 0.4rem 0.6rem; text-align: left; overflow-wrap: normal; }
.lab-scroll th { border-bottom: 2px solid var(--line); color: var(--text-soft); font-size: 0.8rem; vertical-align: bottom; }
.lab-scroll tbody tr:nth-child(even) { background: var(--paper-sunk); }
.lab-pick h2 { font-size: 1.7rem; }
.lab-aims {
  display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 14rem), 1fr)); gap: 0.7rem;
  margin: 0 0 1rem; padding: 0; list-style: none;
}
.lab-aims li { display: grid; padding: 0.8rem; border-radius: 10px; background: var(--paper-sunk); }
.lab-aims strong { font-size: 1.15rem; }
.lab-verdict { padding: 0.05rem 0.55rem; border-radius: 1rem; background: #665041; color: #fff; font-size: 0.85rem; }
.lab-verdict.met { background: #2c7143; }
.lab-verdict.missed { background: #b93527; }
`;

/** What a saved page needs in place of the site's theme. */
export const PAGE_CSS = `
:root {
  --font-display: Fraunces, "Iowan Old Style", Georgia, serif; --font-body: Nunito, system-ui, sans-serif;
  --paper: #fff9ec; --paper-sunk: #f4e8cf; --line: #d9c4a0; --text: #33231a; --text-soft: #665041; --accent: #a8371f;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --paper: #2a1f1a; --paper-sunk: #1e1612; --line: #574436; --text: #fbefd9; --text-soft: #cfbba0; --accent: #ffb68a;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper-sunk); font: 1rem / 1.4 var(--font-body); }
header, main, footer { padding: 0 max(0.8rem, 50vw - 36rem); }
header {
  padding-block: 2.2rem 4.2rem; color: #fff6e3;
  background: repeating-linear-gradient(0deg, #fff1 0 22px, #0000 0 44px), repeating-linear-gradient(90deg, #0002 0 22px, #0000 0 44px), #28523d;
}
header .lab-topic { color: #ffd982; }
header p { margin: 0.5rem 0 1rem; }
h1 { margin: 0; font: 700 clamp(1.9rem, 6vw, 3rem) / 1.1 var(--font-display); }
main { margin-top: -2.4rem; }
footer { padding-block: 0.5rem 2.5rem; color: var(--text-soft); font-size: 0.88rem; }
code { overflow-wrap: anywhere; }
.lab-sample { padding: 0.55rem 0; border-top: 1px solid var(--line); }
.lab-sample summary { cursor: pointer; }
.lab-sample ol { columns: 18rem; column-gap: 3rem; padding-left: 2.4rem; font-size: 0.85rem; }
`;
