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
