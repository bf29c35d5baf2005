package cairn.exec;

import cairn.exec.source.Language;
import cairn.exec.source.SourceText;
import cairn.support.io.Platform;
import cairn.support.message.Escaper;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What pasting, or another judge's compiler, leaves in a source, and how to mend it. */
final class Dialects {
    private static final Set<Language> C_FAMILY = Set.of(Language.C, Language.CPP);
    private static final Pattern NOT_ASCII = Pattern.compile("[^\\x00-\\x7F\\p{L}]");

    /** A piece of code, which is the cause if the compiler's message has its first group too. */
    private record Slip(Set<Language> languages, String pattern, String advice) {}

    private static final List<Slip> SLIPS = List.of(
            new Slip(Set.of(Language.values()), "(?m)^(```)", "is a fence of Markdown; delete the line"),
            new Slip(
                    Set.of(Language.values()),
                    "(&(?:lt|gt|amp|quot|nbsp));",
                    "is HTML, pasted from a page's source; write the sign itself"),
            new Slip(
                    C_FAMILY,
                    "\\b(__?int64)\\b",
                    "is Microsoft's; write long long, or compile with FLAG=-D__int64=int64_t"),
            new Slip(C_FAMILY, "\\b(scanf_s)\\b", "is Microsoft's; write scanf, or compile with FLAG=-Dscanf_s=scanf"),
            new Slip(
                    C_FAMILY,
                    "\\b((?:gets|printf|freopen|fopen|strcpy|strcat|sprintf|sscanf)_s)\\b",
                    "is Microsoft's; use the function without _s"),
            new Slip(
                    C_FAMILY,
                    "\\b(gets)\\b",
                    "was dropped from the language; use fgets, or compile with FLAG=-std=STANDARD"),
            new Slip(
                    C_FAMILY,
                    "\\b(itoa|strrev|strupr|strlwr|stricmp|_?getch)\\b",
                    "is no standard function; write it out, or do without"),
            new Slip(
                    C_FAMILY,
                    "include *.((?:conio|[wW]indows|stdafx|pch|tchar)[.]h)",
                    "is only on Windows; delete the line"),
            new Slip(
                    Set.of(Language.CPP),
                    "include *.((?:iostream|fstream|iomanip)[.]h)",
                    "is from before 1998; drop the .h, and add using namespace std"),
            new Slip(
                    C_FAMILY,
                    "\\b(link|pipe|read|write|index|y1|y0|j1|j0)\\s*\\[",
                    "is a function's name on Linux, though not on Windows; rename the variable"),
            new Slip(Set.of(Language.CPP), "\\bvoid +(main)\\b", "must return int; write int main"),
            new Slip(
                    Set.of(Language.C),
                    "include *.(iostream|cstdio|bits/stdc[+][+][.]h)",
                    "is C++; name the file .cpp"),
            new Slip(
                    Set.of(Language.PYTHON),
                    "(?m)\\b(print) +[^(=\\s]",
                    "without brackets is Python 2; write print(...)"));

    private Dialects() {}

    /** Why a source does not compile, if that is one of the known causes. */
    static List<String> causes(SourceText source, Language language, ErrorText compiler) {
        List<String> causes = new ArrayList<>();
        Matcher odd = NOT_ASCII.matcher(source.code);
        if (odd.find()) {
            causes.add("line " + SourceText.lineAt(source.code, odd.start()) + " has "
                    + character(odd.group().codePointAt(0)));
        }
        for (Slip slip : SLIPS) {
            Matcher found = Pattern.compile(slip.pattern).matcher(source.withStrings);
            if (slip.languages.contains(language) && found.find() && compiler.mentions(found.group(1))) {
                String advice = slip.advice
                        .replace("FLAG", language == Language.C ? "--c-flags" : "--cpp-flags")
                        .replace("STANDARD", language == Language.C ? "c99" : "c++11");
                causes.add("line " + SourceText.lineAt(source.withStrings, found.start()) + ": " + found.group(1) + " "
                        + advice);
            }
        }
        wrongFormat(source, language).ifPresent(causes::add);
        return causes;
    }

    private static String character(int c) {
        if (Character.isSpaceChar(c)) {
            return (c == 0xA0 ? "a no-break space (" : "a space that is not ASCII (") + Escaper.unicode(c)
                    + "), as pasting from a page leaves; replace all such with plain spaces";
        }
        return (c == 0xFFFD
                        ? "a sign that is not ASCII"
                        : "the sign " + Escaper.text(Character.toString(c)) + " (" + Escaper.unicode(c) + ")")
                + " outside any string or comment, as pasting or an input method leaves; type it again in ASCII";
    }

    /** This one compiles, and then reads or prints rubbish. */
    static Optional<String> wrongFormat(SourceText source, Language language) {
        int at = source.withStrings.indexOf("%I64");
        return at < 0 || !C_FAMILY.contains(language) || Platform.isWindows()
                ? Optional.empty()
                : Optional.of("line " + SourceText.lineAt(source.withStrings, at)
                        + ": %I64d works only on Windows; write %lld");
    }
}
