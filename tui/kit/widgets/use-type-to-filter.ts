import { defineKeys } from '../keys/key-map';
import { useKeys } from '../use-keys';

const KEYS = defineKeys('Typing', {});

const COMMAND_KEYS = '?!';
const isTyped = (name: string) => name.length === 1 && !COMMAND_KEYS.includes(name);

/** In a picker, a name that is typed starts the filter. Otherwise its q would quit, and its Enter take the wrong row. */
export function useTypeToFilter(start: ((text: string) => void) | false): void {
  useKeys(
    KEYS,
    {},
    {
      types: start ? isTyped : undefined,
      fallback({ text }) {
        if (!start || text === undefined || COMMAND_KEYS.includes(text)) return false;
        if (text.trim()) start(text);
        return true;
      },
    },
  );
}
