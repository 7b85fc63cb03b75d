#include "formats/packed_graph.h"

#include "rules/alphabet.h"

void packed_graph_clear(PackedGraph *graph) {
    g_free(graph->nodes);
}

// Of the run that starts at a node. Both are zero until it has been measured.
typedef struct {
    uint32_t entries; // stops at UINT32_MAX
    uint32_t height;
} Measure;

typedef struct {
    const PackedGraph *graph;
    Measure *measures;
    GError **error;
} GraphCheck;

static bool refuse(const GraphCheck *check, const char *problem) {
    return FAIL(check->error, ERROR_BAD_INPUT, "it is damaged: %s", problem);
}

// A cycle shows as a path that never stops growing.
static bool measure_run(const GraphCheck *check, uint32_t first, uint32_t depth) {
    const PackedGraph *graph = check->graph;
    if (first >= graph->size)
        return refuse(check, "it is cut short, or an arc leads outside it");
    Measure run = check->measures[first];
    if (depth + run.height > LONGEST_ENTRY)
        return refuse(check, "its graph has a cycle");
    for (uint32_t index = first; !check->measures[first].height; index++) {
        if (index == graph->size || index - first == MAX_KINDS)
            return refuse(check, "it is cut short, or a list of nodes has no end");
        const PackedNode *node = &graph->nodes[index];
        if (!node->children && !node->accepts)
            return refuse(check, "a path in its graph leads to no word");
        if (node->children && !measure_run(check, node->children, depth + 1))
            return false;
        Measure below = check->measures[node->children];
        run.entries = MIN((uint64_t)run.entries + below.entries + node->accepts, UINT32_MAX);
        run.height = MAX(run.height, below.height + 1);
        if (node->last)
            check->measures[first] = run;
    }
    return depth + run.height <= LONGEST_ENTRY || refuse(check, "a word in it is far too long");
}

bool packed_graph_check(const PackedGraph *graph, uint32_t most, uint32_t *entries,
                        GError **error) {
    g_autofree Measure *measures = g_new0(Measure, graph->size);
    GraphCheck check = {graph, measures, error};
    if (graph->size == 0)
        return refuse(&check, "it has no nodes");
    // Parts that we never walk are checked too, since they show a file that is cut short.
    for (const PackedNode *node = graph->nodes; node < graph->nodes + graph->size; node++)
        if (node->children && !measure_run(&check, node->children, 0))
            return false;
    *entries = measures[graph->nodes[0].children].entries;
    return *entries <= most ||
           FAIL(error, ERROR_BAD_INPUT, "it is over the limit of %u entries", most);
}

typedef struct {
    const PackedNode *nodes;
    EntryVisitor *visit;
    void *context;
    uint8_t symbols[LONGEST_ENTRY];
} GraphWalk;

static void walk_children(GraphWalk *walk, const PackedNode *parent, int depth) {
    if (!parent->children)
        return;
    const PackedNode *node = &walk->nodes[parent->children];
    do {
        walk->symbols[depth] = node->symbol;
        if (node->accepts)
            walk->visit(walk->context, walk->symbols, depth + 1);
        walk_children(walk, node, depth + 1);
    } while (!node++->last);
}

void packed_graph_each(const PackedGraph *graph, EntryVisitor *visit, void *context) {
    walk_children(&(GraphWalk){graph->nodes, visit, context, {0}}, graph->nodes, 0);
}
