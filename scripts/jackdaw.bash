# shellcheck shell=bash
# Bash completion for jackdaw. Commands, flags, players and lexicons come from the program itself.

# The first word of each indented line of the help, in the section with that heading.
_jackdaw_section() {
    "$1" --help 2>/dev/null | sed -n "/^$2/,/^\$/s/^  \([a-z]*\) .*/\1/p"
}

_jackdaw_words() {
    local program=$1 current=$2 previous=$3 command=$4
    case $previous in
    --player | --against) [[ $command == analyze ]] || _jackdaw_section "$program" 'A PLAYER' ;;
    --lexicon) "$program" lexicon list 2>/dev/null | cut -f1 ;;
    --encoding) echo UTF-8 UTF-16LE Windows-1250 Windows-1252 ISO-8859-2 ;;
    --challenge) echo void single double triple five_point ten_point ;;
    --luck-network) echo auto none ;;
    --overtime) echo penalty loss ;;
    --param | --cgp | --openings | --from | --out | --log | --html | --plot | --gcg | --save | --rounds | --tiles | --board | --leaves) ;;
    *)
        case $COMP_CWORD:$command:$current in
        *:*:-*) "$program" ${command:+"$command"} --help 2>/dev/null |
            sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p' ;;
        1:*) _jackdaw_section "$program" Commands ;;
        *:match:* | *:tune:*) _jackdaw_section "$program" 'A PLAYER' ;;
        2:lexicon:*) echo add list export default ;;
        2:words:*) echo judge anagram build pattern ;;
        2:leaves:*) echo export ;;
        3:lexicon:*) [[ $previous != export && $previous != default ]] || _jackdaw_words "$program" "" --lexicon ;;
        esac
        ;;
    esac
}

_jackdaw() {
    local command='' word
    [[ $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} != -* ]] && command=${COMP_WORDS[1]}
    COMPREPLY=()
    # Not compgen -W, which would expand a lexicon's name as shell code.
    while read -r word; do
        [[ -n $word && $word == "$2"* ]] && COMPREPLY+=("$(printf %q "$word")")
    done < <(_jackdaw_words "$1" "$2" "$3" "$command" | tr ' ' '\n')
    return 0
}

complete -o default -F _jackdaw jackdaw
