#include "support/support.h"
#include "util/text.h"

START_TEST(cleaning_replaces_whole_characters_and_keeps_stray_bytes) {
    char ascii[] = "a\tñ\xC2\x85\x7F\xFF\xC3";
    char unicode[] = "a\tñ\xC2\x85\x7F\xFF\xC3";
    ck_assert_str_eq(text_clean(ascii, is_ascii_control, '?'), "a?ñ\xC2\x85?\xFF\xC3");
    ck_assert_str_eq(text_clean(unicode, g_unichar_iscntrl, '_'), "a_ñ__\xFF\xC3");
}
END_TEST

START_TEST(a_control_character_is_found_anywhere) {
    ck_assert(text_has_ascii_control("\033a") && text_has_ascii_control("ñ\n"));
    ck_assert(!text_has_ascii_control("") && !text_has_ascii_control("a ñ"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, cleaning_replaces_whole_characters_and_keeps_stray_bytes);
    tcase_add_test(tests, a_control_character_is_found_anywhere);
}
