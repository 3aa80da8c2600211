import { homedir } from 'node:os';

export function homeFolder(): string | undefined {
  try {
    return homedir() || undefined;
  } catch {
    // A container may run as a user who has no entry in the password file.
    return undefined;
  }
}
