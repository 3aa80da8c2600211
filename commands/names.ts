import { CATALOG } from '#core/catalog/resources.generated';
import { OWN_COMMANDS } from './own.generated';

/** Whether a command line can start with this word. */
export const isCommandWord = (word: string) =>
  word === 'help' ||
  OWN_COMMANDS.some(({ name }) => name === word) ||
  CATALOG.some(({ name, aliases }) => name === word || aliases.includes(word));

export const isHelpFlag = (word: string) => word === '--help' || word === '-h';
