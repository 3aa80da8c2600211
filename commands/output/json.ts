import { stringifyJson } from '#core/base/json';
import { unicodeEscape } from '#core/base/text';

/** JSON leaves these controls as they are, and a terminal would obey them. */
const UNESCAPED_CONTROLS = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

export const toJson = (value: unknown, indent?: number) =>
  stringifyJson(value, indent).replace(UNESCAPED_CONTROLS, unicodeEscape);
