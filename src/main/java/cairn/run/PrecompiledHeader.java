package cairn.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.io.Cache;
import cairn.io.Fingerprint;
import cairn.io.Scratch;
import cairn.source.Language;
import cairn.source.Source;
import cairn.source.SourceText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/** The system's headers that a C++ source starts with, compiled once for the many sources like it that follow. */
public final class PrecompiledHeader {
    static final String NAME = "cairn-leading.h";

    private static final Pattern LEADING = Pattern.compile("(?:\\s*+#\\s*include\\s*<[\\w./+]+>)++");

    private PrecompiledHeader() {}

    /** The flags that use it, or none if it would not help. They change nothing but the time of compiling. */
    public static List<String> flagsFor(Source source, RunRules rules, Scratch scratch) {
        String includes = leadingIncludes(source);
        return includes.matches("(?s).*(bits/|stream|vector|algorithm|map|set).*")
                ? flagsFor(includes, source.compiler(), rules, scratch)
                : List.of();
    }

    static List<String> flagsFor(String includes, String compiler, RunRules rules, Scratch scratch) {
        Path folder = scratch.newFolder();
        return Uncheck.get(() -> make(compiler, rules.flags(Language.CPP), includes + "\n", folder))
                ? List.of("-include", folder.resolve(NAME).toString())
                : List.of();
    }

    /** What a C++ source includes before it says anything else. */
    static String leadingIncludes(Source source) {
        if (source.language() != Language.CPP) {
            return "";
        }
        Matcher includes = LEADING.matcher(new SourceText(source.bytes(), Language.CPP).withStrings);
        return includes.lookingAt() ? includes.group().strip() : "";
    }

    private static boolean make(String compiler, List<String> flags, String text, Path folder) throws IOException {
        String key = Fingerprint.of(List.of("precompiled", Toolchain.identity(compiler), Fingerprint.of(flags), text));
        if (Cache.user().restore(key, folder)) {
            return true;
        }
        Path header = folder.resolve(NAME);
        Toolchain.save(header, text.getBytes(UTF_8));
        List<String> command = new ArrayList<>(
                List.of(compiler, "-DONLINE_JUDGE", "-x", "c++-header", header.toString(), "-o", header + ".gch"));
        // It is to know which files went into it, and the user's flags may be for the linker.
        command.addAll(List.of("-MD", "-c"));
        command.addAll(flags);
        boolean made = LimitedRun.fairly(command, OwnFiles.NONE, Toolchain.COMPILER, header, Optional.empty())
                .succeeded();
        if (made) {
            Cache.user().keep(key, folder);
        }
        return made;
    }
}
