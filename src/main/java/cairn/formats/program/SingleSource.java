package cairn.formats.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.exec.Program;
import cairn.exec.RunSettings;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;
import cairn.problem.ProblemFolder;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.Resources;
import cairn.support.message.Phrases;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** A problem's checker or interactor as one file, in the convention of the judge that will call it. */
public final class SingleSource {
    private final Checking checking;
    private final TargetJudge host;
    private final Language language;
    private final String text;

    /** For a problem in C, C++ or Python, or one that compares tokens. */
    public SingleSource(Checking checking, TargetJudge host) {
        this.checking = checking;
        this.host = host;
        boolean onlyCpp = host == TargetJudge.UOJ || host.hasTestlib();
        this.language = onlyCpp ? Language.CPP : checking.language();
        this.text = checking.program()
                .map(program -> language == Language.PYTHON ? python(program) : machineCode(program))
                .orElseGet(this::tokens);
    }

    public Language language() {
        return language;
    }

    /** As in {@code checker.cpp}. */
    public String name() {
        return checking.role() + language.extension();
    }

    public byte[] bytes() {
        return text.getBytes(ISO_8859_1);
    }

    /** Whether it works outside Linux too, where nothing is translated. */
    public boolean isPortable() {
        return checking.program()
                .map(program -> language != Language.PYTHON
                        && !program.isKattis()
                        && new Includes(program, Set.of()).usesTestlib())
                .orElse(true);
    }

    /** The first thing that the compiler holds against it under a judge's standard, such as c++14. */
    public Optional<String> compileError(String standard) {
        RunSettings rules =
                new RunSettings(1000, 256, Optional.empty(), Map.of(language, List.of("-w", "-std=" + standard)));
        Source source = Source.of(
                DataFile.of(name(), bytes()),
                checking.program().map(program -> ProblemFolder.parentOf(program.source())).stream()
                        .toList());
        try (Program program = Uncheck.apply(Program::compile, source, rules)) {
            return program.compileError()
                    .map(error -> error.details().stream()
                            .filter(line -> line.contains("error"))
                            .findFirst()
                            .map(line -> line.substring(line.indexOf("error")))
                            .orElse(error.message()));
        }
    }

    private String tokens() {
        String source = "#define CAIRN_TOLERANCE "
                + Phrases.decimal(checking.comparison().tolerance()) + "\n"
                + "#define CAIRN_RELATIVE "
                + Phrases.decimal(checking.comparison().relative()) + "\n"
                + define("IGNORE_CASE", checking.comparison().ignoreCase())
                + (host.hasTestlib() ? define("PREFER_TESTLIB", true) : "")
                + Resources.resource("cairn/formats/tokens.cpp");
        return host.passesAnswerFirst() ? wrapped(source, false, true) : source;
    }

    /** Luogu's judge is closed, so there a testlib program stays as its manual has it, with Luogu's own header. */
    private String machineCode(JuryProgram program) {
        Includes source =
                new Includes(program, host.hasTestlib() && !program.isKattis() ? Set.of("testlib.h") : Set.of());
        boolean speaksTestlib =
                source.usesTestlib() && !program.isKattis() && program.protocol() != CheckerProtocol.HUSTOJ;
        return speaksTestlib && (host.hasTestlib() || host.carriesShares(checking))
                ? source.text()
                : wrapped(source.text(), program.isKattis(), speaksTestlib);
    }

    private String wrapped(String source, boolean kattis, boolean speaksTestlib) {
        return define("KATTIS", kattis)
                + define(
                        "HUSTOJ",
                        checking.program()
                                .filter(program -> program.protocol() == CheckerProtocol.HUSTOJ)
                                .isPresent())
                + define("SPEAKS_TESTLIB", speaksTestlib)
                + define("INTERACTS", checking.isInteractive())
                + define("ANSWER_FIRST", host.passesAnswerFirst())
                + define("FAILS_SILENTLY", host.failsSilently())
                + Resources.resource("cairn/formats/prelude.c") + "\n" + source + "\n"
                + Resources.resource("cairn/formats/epilogue.c");
    }

    private static String define(String name, boolean value) {
        return "#define CAIRN_" + name + (value ? " 1\n" : " 0\n");
    }

    private String python(JuryProgram program) {
        StringBuilder text = new StringBuilder("#!/usr/bin/env python3\n"
                + assign("KATTIS", program.isKattis())
                + assign("INTERACTS", checking.isInteractive())
                + assign("FAILS_SILENTLY", host.failsSilently())
                + "SOURCES = {\n" + module("__main__", program.source()));
        program.files().forEach((name, file) -> {
            if (name.matches("\\w+[.]py") && !file.equals(program.source())) {
                text.append(module(FilenameUtils.getBaseName(name), file));
            }
        });
        return text + "}\n\n" + Resources.resource("cairn/formats/wrapper.py");
    }

    private static String assign(String name, boolean value) {
        return name + (value ? " = True\n" : " = False\n");
    }

    /** An entry of a Python dictionary: the module's name, and its bytes. */
    private static String module(String name, Path file) {
        StringBuilder entry = new StringBuilder("'" + name + "': b'''");
        for (byte b : BomStripper.file(DataFile.of(file)).read(InputStream::readAllBytes)) {
            boolean plain = b == '\n' || (b >= ' ' && b != '\\' && b != '\'');
            entry.append(plain ? Character.toString(b) : "\\x" + HexFormat.of().toHexDigits(b));
        }
        return entry + "''',\n";
    }
}
