import { describe, expect, it } from 'vitest';
import { widthOf } from '#core/format/width';
import { CATALOGUES } from '#core/i18n/catalogues.generated';
import { offeredLanguages } from '#core/settings/offered-languages';
import { loadTranslator } from '#core/i18n/translate';
import { LANGUAGES } from '#core/base/display';
import { graphqlError, openConsole, reply } from '#tests/support/console';
import { demoSession } from '#tests/tui/demo-session';
import { KEY, openUi } from '#tests/tui/harness';

const entries = CATALOGUES.flatMap(Object.entries);
const placeholdersOf = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
const widest = (text) => Math.max(...text.split('\n').map((line) => widthOf(line)));
const columnOf = (line, text) => widthOf(line.slice(0, line.indexOf(text)));

describe('the catalogues', () => {
  it('give both languages, with the placeholders of the English', () => {
    for (const [text, translations] of entries) {
      expect(translations.filter(Boolean).map(placeholdersOf), text).toEqual(
        [text, text].map(placeholdersOf),
      );
    }
  });

  it('translate each text once', () => {
    const texts = entries.map(([text]) => text).sort();
    expect(texts.filter((text, index) => text === texts[index - 1])).toEqual([]);
  });

  it('fall back to English, and leave values as they are', async () => {
    const t = await loadTranslator('ja-JP');
    expect(t('Job: {job}', { job: '$& {job}' })).toBe('ジョブ: $& {job}');
    expect([t('Cluster', {}, 'value'), t('Never seen', {}, 'action')]).toEqual(['クラスター', 'Never seen']);
    expect([t('Never seen {n}', { n: 1 }), t('constructor'), t('{toString}')]).toEqual([
      'Never seen 1',
      'constructor',
      '{toString}',
    ]);
  });
});

describe.each([
  [
    'ja-JP',
    {
      unresolved: '未解決',
      open: '開く',
      status: 'ステータス',
      connected: '接続済み',
      compliance: 'コンプライアンス',
      overview: '概要',
    },
  ],
  [
    'zh-CN',
    {
      unresolved: '未解决',
      open: '打开',
      status: '状态',
      connected: '已连接',
      compliance: '合规性',
      overview: '概览',
    },
  ],
])('%s', (language, words) => {
  const env = { RSCTL_LANG: language };

  it('keeps tables, details and status aligned', async () => {
    const server = await openConsole();
    const show = async (line) => (await server.rsctl(line, { tty: true, env })).stdout;
    const table = await show('cluster list');
    const [header, ...rows] = table.split('\n');
    const connected = rows.filter((row) => row.includes(words.connected));
    expect(new Set(connected.map((row) => columnOf(row, words.connected)))).toEqual(
      new Set([columnOf(header, words.status)]),
    );

    const [{ id }] = await server.json('cluster list --status connected');
    const detail = await show(`cluster get ${id}`);
    const columnIn = (text) =>
      columnOf(
        detail.split('\n').find((line) => line.includes(text)),
        text,
      );
    expect(columnIn(words.connected)).toBe(columnIn(id));

    const status = await show('status');
    expect(status).toContain(words.compliance);
    expect(widest([table, detail, status].join('\n'))).toBeLessThanOrEqual(80);
  });

  it('tells the status Open from the key that opens', async () => {
    const ui = await openUi({ start: 'anomalies', columns: 120, env });
    await ui.see(new RegExp(`^›.*${words.unresolved}`, 'm'));
    expect(ui.cursor()).not.toContain(words.open);
    expect(ui.screen().trimEnd().split('\n').at(-1)).toContain(words.open);
  });

  it('fits the terminal UI', async () => {
    const ui = await openUi({ start: 'clusters', columns: 80, env });
    await ui.see(words.connected);
    expect(widest(ui.screen())).toBeLessThanOrEqual(80);
    ui.press(KEY.enter);
    await ui.see(words.overview);
    expect(widest(ui.screen())).toBeLessThanOrEqual(80);
  });
});

it.each(['json', 'ndjson', 'yaml', 'csv', 'tsv'])('prints the same %s in every language', async (format) => {
  const server = await openConsole();
  for (const line of ['cluster list', 'status', 'workload backup billing-01 --dry-run']) {
    const outputs = new Set();
    for (const RSCTL_LANG of LANGUAGES) {
      const { code, stdout, stderr } = await server.rsctl(`${line} -o ${format}`, { env: { RSCTL_LANG } });
      expect(code, stderr).toBe(0);
      outputs.add(stdout);
    }
    expect([...outputs], line).toHaveLength(1);
  }
});

const flag = (variant) => reply({ data: { featureFlagAll: { flags: [{ name: 'localization', variant }] } } });

it.each([
  ['on', flag('true'), LANGUAGES],
  ['off', flag('false'), ['en-US']],
  ['unknown', graphqlError(403, 'No'), LANGUAGES],
])('offers languages by the flag when it is %s', async (_, answer, offered) => {
  const { server, session } = await demoSession();
  server.answer('featureFlagAll', answer);
  expect(await offeredLanguages(session)).toEqual(offered);
});
