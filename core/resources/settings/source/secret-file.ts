export { parseSecret, writeSecretFile } from '#core/engine/read/secret-file';
