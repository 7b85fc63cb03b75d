// Runs every file in protocol/transcripts/.
#include "data/data_path.h"
#include "support/conversation.h"
#include "util/file.h"

static GPtrArray *find_transcripts(void) {
    static const DataKind transcripts = {"transcript", "transcripts", ".txt"};
    return data_list((char *[]){SOURCE_ROOT "/protocol", NULL}, &transcripts);
}

START_TEST(the_engine_follows_the_transcript) {
    g_autoptr(GPtrArray) paths = find_transcripts();
    ck_assert_uint_gt(paths->len, _i);
    g_autofree char *transcript = text_read_file(paths->pdata[_i], NULL);
    ck_assert_ptr_nonnull(transcript);
    g_autoptr(Conversation) conversation = conversation_new();
    conversation_follow(conversation, paths->pdata[_i], transcript);
}
END_TEST

void add_tests(TCase *tests) {
    g_autoptr(GPtrArray) paths = find_transcripts();
    tcase_add_loop_test(tests, the_engine_follows_the_transcript, 0, max_int(1, (int)paths->len));
}
