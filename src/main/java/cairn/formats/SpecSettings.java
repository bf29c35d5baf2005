package cairn.formats;

import cairn.exec.FileIo;
import cairn.exec.RunSettings;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.Extras;
import cairn.problem.JuryProgram;
import cairn.problem.output.Comparison;
import cairn.support.Lists;
import cairn.support.io.Json;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Says in the calls of a spec's {@code setUp} how a problem's solutions are run and checked, and whose the problem is. What a spec cannot say goes into the warnings. */
record SpecSettings(List<String> lines, List<String> warnings) {

    /** Adds a call whose arguments are strings. */
    void call(String method, String... arguments) {
        // A string in JSON is one in Java too.
        Function<String, String> quoted = text -> Json.write(text).strip();
        lines.add(method + "(" + Lists.join(List.of(arguments), quoted, ", ") + ");");
    }

    void addRunning(RunSettings settings) {
        FileIo files = settings.fileIo();
        if (files.usesFiles()) {
            call("fileIo", files.input().orElse(""), files.output().orElse(""));
        }
        settings.tools()
                .flags()
                .forEach((syntax, flags) -> call("compilerFlags", syntax.id(), String.join(" ", flags)));
        settings.tools().preferred().forEach(language -> call("use", language.id()));
        if (settings.sameTimeForAllLanguages()) {
            call("sameTimeForAllLanguages");
        }
    }

    void addChecking(Checking checking) {
        if (checking.interactorProgram().filter(JuryProgram::isKattis).isPresent()) {
            call("interactive");
        }
        checking.checkerProgram().or(checking::interactorProgram).ifPresent(program -> {
            if (!program.isKattis() && program.protocol() != CheckerProtocol.TESTLIB) {
                call("checkerProtocol", program.protocol().name().toLowerCase(Locale.ROOT));
            }
            if (program.scale() != program.protocol().usualScale) {
                call("checkerScale", program.scale().name().toLowerCase(Locale.ROOT));
            }
        });
        if (!checking.isOwnCode()) {
            addComparison(checking.comparison());
        }
    }

    private void addComparison(Comparison comparison) {
        if (comparison.tolerance() > 0) {
            boolean isOne = comparison.tolerance() == comparison.relative();
            lines.add("tolerance(" + comparison.tolerance() + (isOne ? "" : ", " + comparison.relative()) + ");");
        }
        if (comparison.ignoreCase()) {
            call("ignoreCase");
        }
        switch (comparison.lines()) {
            case SAME_TOKENS, SAME_TOKENS_BUT_FOR_BLANK_LINES -> call("compareTokensByLine");
            case SAME, SAME_BUT_FOR_END -> call("compareLines");
            default -> {}
        }
        if (comparison.lines() == Comparison.Lines.SAME_TOKENS_BUT_FOR_BLANK_LINES) {
            warnings.add("the package skips blank lines in an output, and the spec does not");
        } else if (comparison.lines() == Comparison.Lines.SAME) {
            warnings.add("the package counts the spaces at the end of a line, and the spec does not");
        }
    }

    void addCredits(Extras extras) {
        extras.credits().forEach((kind, text) -> call("credit", kind.toString(), text));
        if (!extras.tags().isEmpty()) {
            call("tags", extras.tags().toArray(String[]::new));
        }
    }
}
