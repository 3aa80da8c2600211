/** Where the English has a term, the Japanese and the Chinese have its one word. */
const TERMS: [english: RegExp, japanese: string, chinese: string][] = [
  [/\b(snapshots?)\b/i, 'スナップショット', '快照'],
  [/\b(workloads?)\b/i, 'ワークロード', '工作负载'],
  [/\b(clusters?)\b/i, 'クラスター', '集群'],
  [/\b(SLA domains?)\b/i, 'SLAドメイン', 'SLA 域'],
  [/\b(backups?|back(s|ed|ing)? up)\b/i, 'バックアップ', '备份'],
  [/\b(restor(e[ds]?|ing))\b/i, 'リストア', '还原'],
  [/\b(recover(s|ed|ing|y|ies)?)\b/i, '復旧', '恢复'],
  [/\b(mount(s|ed)?)\b/i, 'マウント', '挂载'],
  [/\b(export(s|ed)?)\b/i, 'エクスポート', '导出'],
  [/\b(archiv(e[ds]?|al))\b/i, 'アーカイブ', '归档'],
  [/\b(replicat(ion|e[ds]?))\b/i, 'レプリケー', '复制'],
  [/\b(replicas?)\b/i, 'レプリカ', '副本'],
  [/\b(retention)\b/i, '保持', '保留'],
  [/\b(legal holds?)\b/i, 'リーガルホールド', '法律保留'],
  [/\b(relics?)\b/i, 'レリック', '遗留'],
  [/\b(filesets?)\b/i, 'ファイルセット', '文件集'],
  [/\b(managed volumes?)\b/i, 'マネージドボリューム', '托管卷'],
  [/\b(anomal(y|ies|ous))\b/i, '異常', '异常'],
  [/\b(quarantined?)\b/i, '隔離', '隔离'],
  [/\b(threat hunts?)\b/i, '脅威ハンティング', '威胁搜寻'],
  [/\b(violations?)\b/i, '違反', '违规'],
  [/\b(polic(y|ies))\b/i, 'ポリシー', '策略'],
  [/\b(jobs?)\b/i, 'ジョブ', '作业'],
  [/\b(runbooks?)\b/i, 'ランブック', '运行手册'],
  [/\b(drills?)\b/i, '訓練', '演练'],
  [/\b(quorum)\b/i, 'クォーラム', '审批'],
  [/\b(roles?)\b/i, 'ロール', '角色'],
  [/\b(accounts?)\b/i, 'アカウント', '账户'],
  [/\b(credentials?)\b/i, '認証情報', '凭据'],
  [/\b(certificates?)\b/i, '証明書', '证书'],
  [/\b(licenses?)\b/i, 'ライセンス', '许可'],
  [/\b(sign(s|ed|ing)?[ -]ins?)\b/i, 'サインイン', '登录'],
  [/\b(sign(s|ed|ing)? out)\b/i, 'サインアウト', '退出'],
  [/\b(emails?)\b/i, 'メール', '邮件'],
  [/\b(folders?)\b/i, 'フォルダー', '文件夹'],
];

/** Other words for those terms, which no translation may use. */
const RIVALS = [
  /クラスタ(?!ー)|フォルダ(?!ー)|SLA ドメイン|復元|リカバリ|回復|管理ボリューム|脅威ハント|資格情報|ログイン|ログアウト/,
  /群集|工作负荷|SLA域|装载|存档|仲裁|帐户|账号|凭证/,
];

const SPELLINGS: [wrong: RegExp, right: string][] = [
  [/SLA Domain|\bsla domain/, 'SLA domain'],
  [/\b(Sla|Vm|Id|Ip|Url|Aws|Gcp|Api|Sso|Mfa|Smb|Ldap|Saas)s?\b/, 'capitals, as in SLA'],
  [/cancell(ed|ing)/i, 'canceled'],
  [/licence/i, 'license'],
  [/e-mail/i, 'email'],
  [/\bsignins?\b|\blog(ged|s|ging)? (in|out)\b/i, 'sign in, sign-in or sign out'],
  [/\bfile sets?\b/i, 'fileset'],
  [/colour/i, 'color'],
  [/organis(e|ation)|authoris(e|ation)|analys(e|ed|ing)\b/i, 'z, as in organization'],
];

/** How an English text departs from the one spelling of a term. */
export const misspellingsOf = (text: string) =>
  SPELLINGS.filter(([wrong]) => wrong.test(text)).map(([, right]) => `"${text}": write ${right}`);

/** How an entry departs from the terms. A term may stay English, as it does in a command or a product's name. */
export function departuresOf(key: string, translations: string[]): string[] {
  const prose = key.replace(/\{\w+\}|--\S+/g, '');
  return translations.flatMap((translation, column) => {
    const lacking = TERMS.filter(([term]) => term.test(prose) && !term.test(translation))
      .map(([, japanese, chinese]) => (column === 0 ? japanese : chinese))
      .filter((word) => !translation.includes(word));
    const rival = RIVALS[column]?.exec(translation)?.[0];
    return [
      ...lacking.map((word) => `"${key}": ${translation} lacks ${word}`),
      ...(rival ? [`"${key}": ${translation} has ${rival}`] : []),
    ];
  });
}
