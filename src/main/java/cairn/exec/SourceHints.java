package cairn.exec;

import cairn.exec.RunResult.ErrorText;
import cairn.exec.source.Source;
import cairn.exec.source.SourceText;
import cairn.exec.source.Syntax;
import cairn.support.io.BomStripper;
import cairn.support.io.Platform;
import cairn.support.message.Escaper;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Advice on common mistakes in a source: pasted characters, another compiler's extensions, a wrong encoding. */
final class SourceHints {

    private static final Pattern PUBLIC_CLASS = Pattern.compile("(?m)^public +(?:final +)?class +(\\w+)");
    private static final Pattern NOT_ASCII = Pattern.compile("[^\\x00-\\x7F\\p{L}]");

    /** A pattern of code. It explains a compile error if the compiler's message quotes the pattern's first group. */
    private record Mistake(String pattern, String advice) {}

    private static final List<Mistake> IN_ANY_LANGUAGE = List.of(
            new Mistake("(?m)^(```)", "is a Markdown code fence; delete the line"),
            new Mistake(
                    "(&(?:lt|gt|amp|quot|nbsp));", "is HTML, pasted from a page's source; write the character itself"));

    private static final List<Mistake> IN_C_FAMILY = List.of(
            new Mistake("\\b(__?int64)\\b", "is Microsoft's; write long long, or compile with FLAG=-D__int64=int64_t"),
            new Mistake("\\b(scanf_s)\\b", "is Microsoft's; write scanf, or compile with FLAG=-Dscanf_s=scanf"),
            new Mistake(
                    "\\b((?:gets|printf|freopen|fopen|strcpy|strcat|sprintf|sscanf)_s)\\b",
                    "is Microsoft's; use the function without _s"),
            new Mistake("\\b(gets)\\b", "was dropped from the language; use fgets, or compile with FLAG=-std=STANDARD"),
            new Mistake(
                    "\\b(itoa|strrev|strupr|strlwr|stricmp|_?getch)\\b",
                    "is no standard function; write it out, or do without"),
            new Mistake("include *.((?:conio|[wW]indows|stdafx|pch|tchar)[.]h)", "is only on Windows; delete the line"),
            new Mistake(
                    "\\b(link|pipe|read|write|index|y1|y0|j1|j0)\\s*\\[",
                    "is a function's name on Linux, though not on Windows; rename the variable"));

    private static final List<Mistake> IN_C =
            List.of(new Mistake("include *.(iostream|cstdio|bits/stdc[+][+][.]h)", "is C++; name the file .cpp"));
    private static final List<Mistake> IN_CPP = List.of(
            new Mistake(
                    "include *.((?:iostream|fstream|iomanip)[.]h)",
                    "is from before 1998; drop the .h, and add using namespace std"),
            new Mistake("\\bvoid +(main)\\b", "must return int; write int main"));
    private static final List<Mistake> IN_PYTHON =
            List.of(new Mistake("(?m)\\b(print) +[^(=\\s]", "without brackets is Python 2; write print(...)"));
    private static final Map<Syntax, List<Mistake>> BY_LANGUAGE =
            Map.of(Syntax.C, IN_C, Syntax.CPP, IN_CPP, Syntax.PYTHON, IN_PYTHON);

    private SourceHints() {}

    /** The known mistakes that explain why a source does not compile, each with its line and its fix. */
    static List<String> compileErrorCauses(SourceText source, Syntax syntax, ErrorText compiler) {
        List<String> causes = new ArrayList<>();
        Matcher notAscii = NOT_ASCII.matcher(source.code);
        if (notAscii.find()) {
            causes.add("line " + SourceText.lineAt(source.code, notAscii.start()) + " has "
                    + describe(notAscii.group().codePointAt(0)));
        }
        List<Mistake> mistakes = new ArrayList<>(IN_ANY_LANGUAGE);
        mistakes.addAll(syntax.isCFamily() ? IN_C_FAMILY : List.of());
        mistakes.addAll(BY_LANGUAGE.getOrDefault(syntax, List.of()));
        for (Mistake mistake : mistakes) {
            Matcher found = Pattern.compile(mistake.pattern).matcher(source.withStrings);
            if (found.find() && compiler.mentions(found.group(1))) {
                String advice = mistake.advice
                        .replace("FLAG", syntax == Syntax.C ? "--c-flags" : "--cpp-flags")
                        .replace("STANDARD", syntax == Syntax.C ? "c99" : "c++11");
                causes.add("line " + SourceText.lineAt(source.withStrings, found.start()) + ": " + found.group(1) + " "
                        + advice);
            }
        }
        windowsFormat(source, syntax).ifPresent(causes::add);
        return causes;
    }

    /** Notes on what cairn accepts in a source although another judge would not, and on likely causes of a failure. */
    static List<String> notes(Source source, SourceText text, boolean failed, boolean usesOnlyStreams) {
        List<String> notes = new ArrayList<>();
        boolean java = source.syntax() == Syntax.JAVA;
        String refusal = ", which " + source.language().tool() + " itself would refuse; ";
        source.file()
                .read(in -> BomStripper.of(in).encoding())
                .filter(encoding -> java || !encoding.equals("UTF-8"))
                .ifPresent(encoding -> notes.add(
                        "it is saved as " + encoding + " with a byte order mark" + refusal + "save it as plain UTF-8"));
        if (!Arrays.equals(source.bytes(), source.bytesForCompiler())) {
            notes.add("it is not UTF-8" + refusal + "cairn has replaced those bytes, "
                    + "which garbles any such text that it prints, so save it as UTF-8");
        }
        Matcher publicClass = PUBLIC_CLASS.matcher(text.code);
        if (java && publicClass.find() && !source.file().baseName().equals(publicClass.group(1) + ".java")) {
            notes.add("its public class is " + publicClass.group(1) + ", which javac itself would take only from "
                    + publicClass.group(1) + ".java");
        }
        windowsFormat(text, source.syntax()).filter(note -> failed).ifPresent(notes::add);
        if (failed && usesOnlyStreams && RunFiles.opensAny(text)) {
            notes.add("it seems to open files, but names none without a folder; "
                    + "if it reads NAME.in and writes NAME.out, pass --file-io NAME");
        }
        return notes;
    }

    private static String describe(int c) {
        if (Character.isSpaceChar(c)) {
            return (c == 0xA0 ? "a no-break space (" : "a space that is not ASCII (") + Escaper.unicode(c)
                    + "), as pasting from a page leaves; replace all such with plain spaces";
        }
        return (c == 0xFFFD
                        ? "a character that is not ASCII"
                        : "the character " + Escaper.text(Character.toString(c)) + " (" + Escaper.unicode(c) + ")")
                + " outside any string or comment, as pasting or an input method leaves; type it again in ASCII";
    }

    /** A note on {@code %I64d}, which compiles everywhere but reads and prints wrong values outside Windows. */
    private static Optional<String> windowsFormat(SourceText source, Syntax syntax) {
        int at = source.withStrings.indexOf("%I64");
        return at < 0 || !syntax.isCFamily() || Platform.isWindows()
                ? Optional.empty()
                : Optional.of("line " + SourceText.lineAt(source.withStrings, at)
                        + ": %I64d works only on Windows; write %lld");
    }
}
