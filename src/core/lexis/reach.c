#include "lexis/reach.h"

#include "base/memory.h"

typedef struct {
    Graph graph;
    LetterSet usable;
    int points[MAX_KINDS];
    Reach *table;
} Survey;

// Returns the node that follows it in the graph.
static Node survey_node(const Survey *survey, Node node) {
    int points = 0;
    int dearest = 0;
    int length = 0;
    const Node *next = node_children(survey->graph, node);
    FOR_EACH_BIT (letter, node_arcs(survey->graph, node)) {
        Node child = *next++;
        if (!has_bit(survey->usable, letter))
            continue;
        const Reach *below = &survey->table[reach_index(child)];
        points = max_int(points, survey->points[letter] + below->points);
        dearest = max_int(dearest, max_int(survey->points[letter], below->dearest));
        length = max_int(length, 1 + below->length);
    }
    survey->table[reach_index(node)] = (Reach){(int16_t)points, (int16_t)dearest, (uint8_t)length};
    return (Node)(next - survey->graph) << 1;
}

Reach *reach_table_new(const Lexicon *lexicon, const Alphabet *alphabet, LetterSet in_hand,
                       bool has_blanks) {
    Survey survey = {
        .graph = lexicon->graph,
        .usable = has_blanks ? ALL_LETTERS : in_hand,
        .table = allocate(reach_index(lexicon->dawg) + 1, sizeof(Reach)),
    };
    FOR_EACH_BIT (letter, in_hand)
        survey.points[letter] = alphabet->points[letter];
    // The DAWG opens the graph, with each node after its children, so one sweep meets them in time.
    for (Node node = NODE_HEADER << 1; node <= lexicon->dawg;)
        node = survey_node(&survey, node);
    return survey.table;
}
