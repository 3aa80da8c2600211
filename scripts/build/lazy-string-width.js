/* global require */
/* eslint-disable @typescript-eslint/no-require-imports, no-control-regex */

// string-width takes longer to load than Node takes to start, and most text does not need it.
const STYLES = /\u001b\[[\d;]*m/g;
export const ONE_CELL_EACH =
  /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2013\u2014\u2022\u2026\u2039\u203a\u2190-\u2193\u2500-\u25cf]*$/;

export default function stringWidth(text, options) {
  const bare = String(text).replace(STYLES, '');
  return !options && ONE_CELL_EACH.test(bare) ? bare.length : require('string-width').default(text, options);
}
