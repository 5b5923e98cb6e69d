#include "matcher.h"

#include <ctype.h>
#include <string.h>

#include "core/runtime/check.h"

enum { WORK_A_POLL = 1 << 12, DEEPEST = 200 };

void mzl_charge(mzl_matcher *m, size_t work) {
  m->work += work;
  if (m->work >= WORK_A_POLL) {
    m->work = 0;
    mzl_poll(m->L);
  }
}

/* The part of a pattern that stands for one character. */
typedef struct char_class {
  const char *first, *end;
} char_class;

static char_class class_at(mzl_matcher *m, const char *item) {
  const char *end = item + 1;
  if (*item == '[') {
    end += *end == '^';
    do /* a bracket that comes first is a member */
      end += *end == '%' && end < m->pattern_end ? 2 : 1;
    while (end < m->pattern_end && *end != ']');
  }
  end += *item == '[' || *item == '%';
  if (end > m->pattern_end)
    mzl_error(m->L, "malformed pattern (%s)", *item == '[' ? "missing ']'" : "ends with '%'");
  mzl_charge(m, (size_t)(end - item));
  return (char_class){item, end};
}

/* What follows a percent sign: a kind of character, its opposite in capitals, or a character. */
static bool is_escaped(int character, int letter) {
  static const char LETTERS[] = "acdglpsuwx";
  static int (*const TESTS[])(int) = {isalpha, iscntrl, isdigit, isgraph, islower,
                                      ispunct, isspace, isupper, isalnum, isxdigit};
  int small = tolower(letter);
  const char *kind = memchr(LETTERS, small, sizeof LETTERS - 1);
  if (!kind && small != 'z')
    return character == letter;
  return (kind ? TESTS[kind - LETTERS](character) != 0 : character == 0) == (letter == small);
}

static bool is_in_set(int character, char_class set) {
  bool is_negated = set.first[1] == '^';
  const unsigned char *last = (const unsigned char *)set.end - 1;
  for (const unsigned char *at = (const unsigned char *)set.first + 1 + is_negated; at < last;) {
    int length = *at == '%' ? 2 : at[1] == '-' && at + 2 < last ? 3 : 1;
    if (length == 2 ? is_escaped(character, at[1])
                    : *at <= character && character <= at[length - 1])
      return !is_negated;
    at += length;
  }
  return is_negated;
}

static bool fits(mzl_matcher *m, const char *at, char_class wanted) {
  if (at >= m->text_end)
    return false;
  int character = (unsigned char)*at;
  mzl_charge(m, (size_t)(wanted.end - wanted.first));
  switch (*wanted.first) {
  case '.':
    return true;
  case '%':
    return is_escaped(character, (unsigned char)wanted.first[1]);
  case '[':
    return is_in_set(character, wanted);
  default:
    return *wanted.first == *at;
  }
}

static const char *match_rest(mzl_matcher *m, const char *at, const char *item);

// NOLINTBEGIN(misc-no-recursion): match_rest bounds the depth

static const char *open_capture(mzl_matcher *m, const char *at, const char *item) {
  if (m->capture_count == MZL_MOST_CAPTURES)
    mzl_error(m->L, "too many captures");
  bool is_position = item[1] == ')';
  m->captures[m->capture_count++] = (mzl_capture){at, is_position ? MZL_POSITION : MZL_UNCLOSED};
  const char *end = match_rest(m, at, item + 1 + is_position);
  m->capture_count -= !end;
  return end;
}

static const char *close_capture(mzl_matcher *m, const char *at, const char *item) {
  int index = m->capture_count - 1;
  while (index >= 0 && m->captures[index].length != MZL_UNCLOSED)
    index--;
  if (index < 0)
    mzl_error(m->L, "invalid pattern capture");
  m->captures[index].length = at - m->captures[index].start;
  const char *end = match_rest(m, at, item + 1);
  if (!end)
    m->captures[index].length = MZL_UNCLOSED;
  return end;
}

/* The quantifier follows the class. A dash tries the fewest repeats first, and the others the most.
 */
static const char *match_repeats(mzl_matcher *m, const char *at, char_class repeated) {
  char quantifier = *repeated.end;
  const char *rest = repeated.end + 1;
  if (quantifier == '-') {
    const char *end = match_rest(m, at, rest);
    while (!end && fits(m, at, repeated))
      end = match_rest(m, ++at, rest);
    return end;
  }
  ptrdiff_t count = 0;
  while ((quantifier != '?' || count == 0) && fits(m, at + count, repeated))
    count++;
  for (; count >= (quantifier == '+'); count--) {
    const char *end = match_rest(m, at + count, rest);
    if (end)
      return end;
  }
  return NULL;
}

/* Each of these three matches one item, moves `item` past it, and returns where the text goes on.
 */

static const char *pass_balance(mzl_matcher *m, const char *at, const char **item) {
  const char *pair = *item + 2;
  if (m->pattern_end - pair < 2)
    mzl_error(m->L, "malformed pattern (missing arguments to '%%b')");
  *item = pair + 2;
  if (at == m->text_end || *at != pair[0])
    return NULL;
  for (size_t depth = 1; ++at < m->text_end; mzl_charge(m, 1)) {
    depth += *at == pair[1] ? SIZE_MAX : *at == pair[0];
    if (depth == 0)
      return at + 1;
  }
  return NULL;
}

static const char *pass_frontier(mzl_matcher *m, const char *at, const char **item) {
  if ((*item)[2] != '[')
    mzl_error(m->L, "missing '[' after '%%f' in pattern");
  char_class set = class_at(m, *item + 2);
  *item = set.end;
  bool was_inside = is_in_set(at > m->text ? (unsigned char)at[-1] : 0, set);
  return !was_inside && is_in_set((unsigned char)*at, set) ? at : NULL;
}

static const char *pass_copy(mzl_matcher *m, const char *at, const char **item) {
  int index = (*item)[1] - '1';
  if (index < 0 || index >= m->capture_count || m->captures[index].length == MZL_UNCLOSED)
    mzl_error(m->L, "invalid capture index %%%d in pattern", index + 1);
  mzl_capture capture = m->captures[index];
  *item += 2;
  if (capture.length == MZL_POSITION || m->text_end - at < capture.length)
    return NULL;
  mzl_charge(m, (size_t)capture.length + 1);
  return memcmp(at, capture.start, (size_t)capture.length) == 0 ? at + capture.length : NULL;
}

static bool is_special_escape(const char *item) {
  return *item == '%' && (item[1] == 'b' || item[1] == 'f' || isdigit((unsigned char)item[1]));
}

static const char *pass_escape(mzl_matcher *m, const char *at, const char **item) {
  char kind = (*item)[1];
  return (kind == 'b' ? pass_balance : kind == 'f' ? pass_frontier : pass_copy)(m, at, item);
}

/* Items that can match in only one way are passed in a loop, and the first other one takes over. */
static const char *match_items(mzl_matcher *m, const char *at, const char *item) {
  while (at && item < m->pattern_end) {
    if (*item == '(')
      return open_capture(m, at, item);
    if (*item == ')')
      return close_capture(m, at, item);
    if (*item == '$' && item + 1 == m->pattern_end)
      return at == m->text_end ? at : NULL;
    if (is_special_escape(item)) {
      at = pass_escape(m, at, &item);
      continue;
    }
    char_class wanted = class_at(m, item);
    char after = *wanted.end;
    bool is_optional = after == '*' || after == '-' || after == '?';
    bool is_there = fits(m, at, wanted);
    if (is_there && (is_optional || after == '+'))
      return match_repeats(m, at, wanted);
    item = wanted.end + is_optional;
    at = is_there || is_optional ? at + is_there : NULL;
  }
  return at;
}

static const char *match_rest(mzl_matcher *m, const char *at, const char *item) {
  if (++m->depth > DEEPEST)
    mzl_error(m->L, "pattern too complex");
  mzl_charge(m, 1);
  const char *end = match_items(m, at, item);
  m->depth--;
  return end;
}

// NOLINTEND(misc-no-recursion)

const char *mzl_match_at(mzl_matcher *m, const char *at) {
  m->capture_count = m->depth = 0;
  return match_rest(m, at, m->pattern);
}
