/* global process */
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

// In a global install, npm runs this without having installed what the build needs.
if (!existsSync('node_modules/tsup')) {
  const env = { ...process.env, npm_config_global: 'false', npm_config_location: 'project' };
  execSync('npm ci --prefix . --include dev --ignore-scripts --no-audit --no-fund', {
    env,
    stdio: 'inherit',
  });
}
execSync('tsup --silent', { stdio: 'inherit' });

// From git, npm also puts a link to its temporary clone where the package is to go, and would leave it dangling.
const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
const clone = realpathSync('.');
if (isGlobal === 'true' && prefix && /git-clone[^/\\]*$/.test(clone)) {
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'rsctl');
  if (existsSync(place) && realpathSync(place) === clone) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
