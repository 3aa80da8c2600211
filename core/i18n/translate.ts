export const LANGUAGES = ['en-US', 'ja-JP', 'zh-CN'] as const;

export type Language = (typeof LANGUAGES)[number];

export type Translator = (text: string, values?: Record<string, string | number>) => string;

export const english: Translator = (text, values = {}) =>
  text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));

export const loadTranslator: (language: Language) => Promise<Translator> = () => Promise.resolve(english);
