// Written by `npm run generate`. Do not edit.
import type { OwnEntry } from './own-command';

export const OWN_COMMANDS: OwnEntry[] = [
  { "name":"alias","summary":"Short names for your own command lines", load: () => import('./own/alias') },
  { "name":"api","summary":"Send any GraphQL operation, and explore the console's schema", load: () => import('./own/api') },
  { "name":"auth","summary":"Sign in and out, and check what you may do", load: () => import('./own/auth') },
  { "name":"check","summary":"Check the estate, for cron or a monitoring system", load: () => import('./own/check') },
  { "name":"cluster","summary":"Clusters, with their health and capacity", load: () => import('./own/cluster') },
  { "name":"completion","summary":"Print the completion script for your shell", load: () => import('./own/completion') },
  { "name":"config","summary":"Show or change your settings: theme, dates, language", load: () => import('./own/config') },
  { "name":"demo","summary":"Serve or reset the demo console", load: () => import('./own/demo') },
  { "name":"doctor","summary":"Check this machine, the sign-in and, with --api, every read", load: () => import('./own/doctor') },
  { "name":"enum","summary":"The words that flags take, and what they stand for", load: () => import('./own/enum') },
  { "name":"evidence","summary":"Gather what an auditor asks for into CSV files and a printable page", load: () => import('./own/evidence') },
  { "name":"flag","summary":"The console's feature flags", load: () => import('./own/flag') },
  { "name":"history","summary":"The pages that this profile visited last", load: () => import('./own/history') },
  { "name":"man","summary":"Print the manual page, for man to show", load: () => import('./own/man') },
  { "name":"open","summary":"Open a page of the console in the browser", load: () => import('./own/open') },
  { "name":"org","summary":"Switch between your organizations", load: () => import('./own/org') },
  { "name":"profile","summary":"Saved sign-ins", load: () => import('./own/profile') },
  { "name":"resources","summary":"List every noun, with its room and verbs", load: () => import('./own/resources') },
  { "name":"route","summary":"The console's pages, and the commands that match them", load: () => import('./own/route') },
  { "name":"sla","summary":"SLA domains as files", load: () => import('./own/sla') },
  { "name":"status","summary":"Compliance, jobs and cluster health on one screen", load: () => import('./own/status') },
  { "name":"ui","summary":"Open the terminal UI", load: () => import('./own/ui') },
  { "name":"whoami","summary":"Who you are, in which account and organization", load: () => import('./own/whoami') },
];
