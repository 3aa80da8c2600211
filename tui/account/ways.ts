import { cleanToken, readServiceAccountFile, type Grant, type Method } from '#core/console/auth/credentials';
import { consoleOrigin } from '#core/console/auth/sources';
import { existingFile } from '#core/base/files/typed-path';
import type { Host } from '#core/base/host';
import type { App } from '#tui/app/app';
import { signInByBrowser } from './browser-way';

export interface Question {
  /** In English. It is translated where it is shown. */
  label: string;
  isSecret?: boolean;
}

/** What a way can do while it works. */
export interface Dialogue {
  app: App;
  /** Its signal aborts when the user goes back. */
  host: Host;
  tell(paragraphs: string[]): void;
  /** Asks until `accept` no longer throws a `usage` error. */
  ask<T>(question: Question, accept: (text: string) => T | Promise<T>): Promise<T>;
}

export interface Gathered {
  grant: Grant;
  method?: Method;
}

export interface Way {
  id: string;
  label: string;
  note: string;
  questions: readonly Question[];
  gather(answers: readonly string[], dialogue: Dialogue): Gathered | Promise<Gathered>;
}

export const ADDRESS: Question = { label: 'Console address' };

export const WAYS: readonly Way[] = [
  {
    id: 'browser',
    label: 'Browser',
    note: 'SSO, MFA or a passkey',
    questions: [ADDRESS],
    gather: ([address = ''], dialogue) => signInByBrowser(consoleOrigin(address), dialogue),
  },
  {
    id: 'file',
    label: 'Credentials file',
    note: 'A service account or a personal access token',
    questions: [{ label: 'Path of the JSON file' }],
    gather: async ([path = ''], { host }) => ({
      grant: await readServiceAccountFile(host, await existingFile(host, path)),
    }),
  },
  {
    id: 'client',
    label: 'Client id and secret',
    note: 'A service account, typed or pasted',
    questions: [ADDRESS, { label: 'Client id' }, { label: 'Client secret', isSecret: true }],
    gather: ([address = '', clientId = '', secret = '']) => ({
      grant: { origin: consoleOrigin(address), clientId, clientSecret: secret.trim() },
    }),
  },
  {
    id: 'password',
    label: 'User name and password',
    note: 'Only the token is kept',
    questions: [ADDRESS, { label: 'User name' }, { label: 'Password', isSecret: true }],
    gather: ([address = '', username = '', password = '']) => ({
      grant: { origin: consoleOrigin(address), username, password },
    }),
  },
  {
    id: 'token',
    label: 'Access token',
    note: 'Works until it expires',
    questions: [ADDRESS, { label: 'Access token', isSecret: true }],
    gather: ([address = '', token = '']) => ({
      grant: { origin: consoleOrigin(address), token: cleanToken(token, 'What you gave') },
    }),
  },
];
