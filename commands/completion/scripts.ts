/** Each asks rsctl for the candidates, so a script that was saved to a file stays right after an upgrade. */
export const SCRIPTS = {
  bash: String.raw`_rsctl() {
  local line=${'$'}{COMP_LINE:0:COMP_POINT} words word candidate
  read -r -a words <<<"$line"
  [[ $line == *[[:space:]] ]] && words+=('')
  word=${'$'}{words[${'$'}{#words[@]}-1]}
  COMPREPLY=()
  while IFS=$'\t' read -r candidate _; do
    if [[ $candidate == :files ]]; then
      compopt -o default 2>/dev/null
    else
      [[ $word == *=* && $COMP_WORDBREAKS == *=* ]] && candidate=${'$'}{candidate#*=}
      # A name from the console must stay one word, whatever it holds.
      [[ $candidate == *[![:alnum:]_.,:@/=+-]* ]] && printf -v candidate %q "$candidate"
      COMPREPLY+=("$candidate")
    fi
  done < <(rsctl __complete "${'$'}{words[@]:1}" 2>/dev/null)
}
complete -F _rsctl rsctl
`,

  zsh: String.raw`#compdef rsctl
_rsctl() {
  local -a lines
  lines=(${'$'}{(f)"$(rsctl __complete "${'$'}{(@Q)words[2,CURRENT]}" 2>/dev/null)"})
  if [[ $lines[1] == :files ]]; then
    compset -P '--*='
    _files
  else
    lines=("${'$'}{(@)lines//:/\\:}")
    lines=("${'$'}{(@)lines/$'\t'/:}")
    _describe rsctl lines
  fi
}
if [[ $funcstack[1] == _rsctl ]]; then _rsctl; else compdef _rsctl rsctl; fi
`,

  fish: String.raw`function __rsctl_complete
    set -l word (commandline -ct)
    set -l lines (rsctl __complete (commandline -opc)[2..-1] "$word" 2>/dev/null)
    if test "$lines[1]" = :files
        __fish_complete_path "$word"
    else
        string join \n -- $lines
    end
end
complete -c rsctl -f -a '(__rsctl_complete)'
`,

  powershell: String.raw`Register-ArgumentCompleter -Native -CommandName rsctl -ScriptBlock {
  param($word, $command, $cursor)
  $before = @($command.CommandElements | Select-Object -Skip 1 |
    Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
  & rsctl __complete @before "$word " 2>$null | Where-Object { $_ -ne ':files' } | ForEach-Object {
    $text, $note = $_ -split [char]9, 2
    if (-not $note) { $note = $text }
    $safe = $text
    if ($text -match '[^\w.,:/=+-]') { $safe = "'" + [System.Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($text) + "'" }
    [System.Management.Automation.CompletionResult]::new($safe, $text, 'ParameterValue', $note)
  }
}
`,
};
