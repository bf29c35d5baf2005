// Written by cairn. Call it as testlib's checkers are called: INPUT OUTPUT ANSWER.
// The output must have the answer's tokens. A finite decimal number may be off by TOLERANCE, or by RELATIVE times the answer.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>

static const double TOLERANCE = CAIRN_TOLERANCE, RELATIVE = CAIRN_RELATIVE;
static const bool TOLERATES = TOLERANCE > 0 || RELATIVE > 0;
static const bool IGNORE_CASE = CAIRN_IGNORE_CASE;

// What each line must have in common with the answer's, once the tokens are right. Empty lines after the last never count.
enum Lines { IGNORED, SAME_TOKENS, SAME_TOKENS_BUT_FOR_BLANK_LINES, SAME_BUT_FOR_END, SAME };
static const Lines LINES = CAIRN_LINES;

static bool isBlankByte(int c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

#if defined(CAIRN_PREFER_TESTLIB) && defined(__has_include)
#if __has_include("testlib.h")
#define CAIRN_USE_TESTLIB
#endif
#endif

#ifdef CAIRN_USE_TESTLIB
#include "testlib.h"

static void start(int argc, char **argv) { registerTestlibCmd(argc, argv); }
static std::string nextToken(InStream &in) { return in.seekEof() ? "" : in.readToken(); }
static void finish(bool right, const std::string &why) { quitf(right ? _ok : _wa, "%s", why.c_str()); }
#else
static std::FILE *ouf, *ans;

static void start(int argc, char **argv) {
    if (argc < 4 || !(ouf = std::fopen(argv[2], "rb")) || !(ans = std::fopen(argv[3], "rb"))) {
        std::fputs("FAIL cannot read the output or the answer\n", stderr);
        std::exit(3);
    }
}

// Empty at the end of the file.
static std::string nextToken(std::FILE *in) {
    std::string token;
    int c = std::getc(in);
    while (isBlankByte(c)) c = std::getc(in);
    for (; c != EOF && !isBlankByte(c); c = std::getc(in)) token += (char)c;
    return token;
}

static void finish(bool right, const std::string &why) {
    std::fprintf(stderr, "%s %s\n", right ? "ok" : "wrong answer", why.c_str());
    std::exit(right ? 0 : 1);
}
#endif

// strtod alone would also take nan, inf and hexadecimal.
static bool readDecimal(const std::string &token, double &value) {
    size_t exponent = token.find_first_of("eE");
    if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string::npos) return false;
    if (exponent != std::string::npos && token.size() - token.find_last_of("eE+-") > 5) return false;
    char *end;
    value = std::strtod(token.c_str(), &end);
    return *end == 0 && std::isfinite(value);
}

static std::string inLowerCase(std::string token) {
    for (size_t i = 0; i < token.size(); i++) {
        if (token[i] >= 'A' && token[i] <= 'Z') token[i] += 'a' - 'A';
    }
    return token;
}

static bool matches(const std::string &found, const std::string &wanted) {
    if (TOLERATES && (found == "nan" || found == "-nan" || found == "NaN")) return false;
    if (found == wanted || (IGNORE_CASE && inLowerCase(found) == inLowerCase(wanted))) return true;
    double a, b;
    return TOLERATES && found.size() <= wanted.size() + 1001 && readDecimal(found, a) && readDecimal(wanted, b)
        && (std::fabs(a - b) <= TOLERANCE || std::fabs(a - b) <= RELATIVE * std::fabs(b));
}

static std::string shownToken(std::string token) {
    if (token.empty()) return "the end";
    if (token.size() > 40) token = token.substr(0, 40) + "...";
    for (size_t i = 0; i < token.size(); i++) {
        if (token[i] < '!' || token[i] > '~') token[i] = '?';
    }
    return '"' + token + '"';
}

// The part of the next line that is compared. Where only the tokens count, each of them is an x.
static std::string nextLine(std::FILE *in) {
    std::string line, tokens;
    for (int c = std::getc(in); c != EOF && c != '\n'; c = std::getc(in)) {
        if (!isBlankByte(c) && (line.empty() || isBlankByte(line[line.size() - 1]))) tokens += 'x';
        line += (char)c;
    }
    if (LINES >= SAME_BUT_FOR_END) return line.substr(0, line.find_last_not_of(LINES == SAME ? "\r" : " \t\r") + 1);
    return tokens;
}

static void compareLines(std::FILE *output, std::FILE *answer) {
    bool skipsBlanks = LINES == SAME_TOKENS_BUT_FOR_BLANK_LINES;
    while (!std::feof(output) || !std::feof(answer)) {
        std::string found = nextLine(output), wanted = nextLine(answer);
        while (skipsBlanks && found.empty() && !std::feof(output)) found = nextLine(output);
        while (skipsBlanks && wanted.empty() && !std::feof(answer)) wanted = nextLine(answer);
        if (found != wanted) finish(false, "the tokens are right, but the lines differ in their spaces or line breaks");
    }
}

int main(int argc, char **argv) {
    start(argc, argv);
    for (long number = 1;; number++) {
        std::string wanted = nextToken(ans), found = nextToken(ouf);
        if (!matches(found, wanted)) {
            char place[40];
            std::sprintf(place, "token %ld: expected ", number);
            finish(false, place + shownToken(wanted) + ", found " + shownToken(found));
        }
        if (wanted.empty()) break;
    }
    if (LINES != IGNORED) compareLines(std::fopen(argv[2], "rb"), std::fopen(argv[3], "rb"));
    finish(true, "all tokens match");
}
