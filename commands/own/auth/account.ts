import type { Command } from 'commander';
import type { Context } from '../../context';

export function addAccountVerbs(_auth: Command, _context: Context): void {}
