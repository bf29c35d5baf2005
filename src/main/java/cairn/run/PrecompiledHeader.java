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

/** The system's headers that a C++ source starts with, compiled once for the many edits of that source that follow. */
public final class PrecompiledHeader {
    private static final Pattern LEADING = Pattern.compile("(?:\\s*+#\\s*include\\s*<[\\w./+]+>)++");
    private static final RunLimits LIMITS = new RunLimits(60_000, 4096, 1 << 28);

    private PrecompiledHeader() {}

    /** The flags that use it, or none if it would not help. They change nothing but the time of compiling. */
    public static List<String> flagsFor(Source source, RunRules rules, Scratch scratch) {
        Matcher includes = LEADING.matcher(new SourceText(source.bytes(), source.language()).withStrings);
        if (source.language() != Language.CPP
                || !includes.lookingAt()
                || !includes.group().matches("(?s).*(bits/|stream|vector|algorithm|map|set).*")) {
            return List.of();
        }
        Path folder = scratch.newFolder();
        List<String> flags = rules.flags(source.language());
        return Uncheck.get(() -> make(source.compiler(), flags, includes.group().strip() + "\n", folder))
                ? List.of("-include", folder.resolve("leading.h").toString())
                : List.of();
    }

    private static boolean make(String compiler, List<String> flags, String text, Path folder) throws IOException {
        String key = Fingerprint.of(List.of("precompiled", Toolchain.identity(compiler), Fingerprint.of(flags), text));
        if (Cache.user().restore(key, folder)) {
            return true;
        }
        Path header = folder.resolve("leading.h");
        Toolchain.save(header, text.getBytes(UTF_8));
        List<String> command = new ArrayList<>(
                List.of(compiler, "-DONLINE_JUDGE", "-x", "c++-header", header.toString(), "-o", header + ".gch"));
        command.addAll(flags);
        boolean made = LimitedRun.fairly(command, OwnFiles.NONE, LIMITS, header, Optional.empty())
                .succeeded();
        if (made) {
            Cache.user().keep(key, folder);
        }
        return made;
    }
}
