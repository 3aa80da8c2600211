/** Markup that is already safe. */
export class Html {
  constructor(readonly markup: string) {}
}

type Content = string | Html | Content[];

export const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join('');
  return escapeHtml(content);
}

/** A template whose values stay text. */
export const markup = (parts: TemplateStringsArray, ...values: Content[]) =>
  new Html(parts.map((part, index) => part + markupOf(values[index] ?? '')).join(''));

export const hiddenFields = (fields: Record<string, string>) =>
  Object.entries(fields).map(
    ([name, value]) => markup`<input type="hidden" name="${name}" value="${value}">`,
  );

const STYLE = new Html(`
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
main { max-width: 28rem; margin: 10vh auto; padding: 2rem; border: 1px solid #8886; border-radius: 12px }
h1 { font-size: 1.4rem; margin: .5rem 0 1rem }
small { font-weight: 600; letter-spacing: .04em; opacity: .7 }
code { overflow-wrap: anywhere }
button, .button { display: block; box-sizing: border-box; width: 100%; margin: .6rem 0; padding: .6rem; border: 0;
  border-radius: 8px; background: #0b6e75; color: #fff; font: inherit; text-align: center; text-decoration: none;
  cursor: pointer }
.quiet { background: #8883; color: inherit }`);

export const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
};

export const page = (owner: string, title: string, body: Content) =>
  markup`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${title} - ${owner}</title><style>${STYLE}</style>
<main><small>${owner}</small><h1>${title}</h1>${body}</main></html>`.markup;

const PRINT_STYLE = new Html(`
body { font: 14px/1.45 system-ui, sans-serif; color: #111; background: #fff; max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2rem; border-bottom: 2px solid #111 }
h3, h4 { margin: .9rem 0 .2rem }
p, ul { margin: .2rem 0 .5rem }
table { border-collapse: collapse; width: 100% }
th, td { padding: .2rem .8rem .2rem 0; border-bottom: 1px solid #ddd; text-align: left; vertical-align: top; overflow-wrap: anywhere }
.facts th { width: 11rem; font-weight: 400; color: #555 }
section { break-inside: avoid; margin-bottom: 1.6rem }
tr { break-inside: avoid }
h2, h3 { break-after: avoid }
.whole { white-space: nowrap }
pre { padding: .5rem; background: #f4f4f4; white-space: pre-wrap; overflow-wrap: anywhere }
footer { margin-top: 2rem; color: #555; font-size: .85em }
.good { color: #0a6b2d; font-weight: 600 } .bad { color: #b00020; font-weight: 600 } .muted { color: #555; font-weight: 600 }
@media print { body { margin: 0; max-width: none; font-size: 10pt } }`);

/** One file that needs and can fetch nothing else. */
export const printablePage = (title: string, body: Content) =>
  markup`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${PRINT_STYLE}</style><h1>${title}</h1>${body}</html>\n`.markup;
