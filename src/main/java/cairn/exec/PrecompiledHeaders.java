package cairn.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.exec.source.SourceText;
import cairn.support.cache.Cache;
import cairn.support.cache.Fingerprint;
import cairn.support.io.TempDir;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;

/** Compiles the system's headers that many C++ sources start with once for them all. Threads may share it. */
public final class PrecompiledHeaders implements AutoCloseable {
    static final String NAME = "cairn-leading.h";

    /** Precompiling takes as long as three sources, and saves most of the time of each that follows. */
    private static final int FEWEST_SOURCES = 8;

    /** Until this many have had to be compiled, the rest are likely to be in the cache. */
    private static final int FEWEST_COMPILED = 3;

    private final RunSettings rules;
    private final Map<List<String>, Long> users;
    private final Map<List<String>, Integer> compiled = new ConcurrentHashMap<>();
    private final Map<List<String>, List<String>> flags = new ConcurrentHashMap<>();
    private final TempDir temp = new TempDir();

    /** For the sources of a class, which share only a slow first header. */
    public PrecompiledHeaders(Collection<Source> sources, RunSettings rules) {
        this.rules = rules;
        this.users =
                sources.stream().collect(Collectors.groupingBy(PrecompiledHeaders::slowFirst, Collectors.counting()));
    }

    /** The flags for all edits of one source, or none if that would not help. They change only the time of compiling. */
    public static List<String> flagsForEdits(Source source, RunSettings rules, TempDir temp) {
        List<String> headers = leading(source);
        return headers.stream().anyMatch(name -> name.matches(".*(bits/|stream|vector|algorithm|map|set).*"))
                ? make(headers, source, rules, temp)
                : List.of();
    }

    /** The flags, if any, that are to speed up this source of the class. Ask only when it has to be compiled. */
    public List<String> flagsFor(Source source) {
        List<String> first = slowFirst(source);
        if (!first.isEmpty()
                && users.getOrDefault(first, 0L) >= FEWEST_SOURCES
                && compiled.merge(first, 1, Integer::sum) == FEWEST_COMPILED) {
            flags.put(first, make(first, source, rules, temp));
        }
        return flags.getOrDefault(first, List.of());
    }

    private static List<String> slowFirst(Source source) {
        return leading(source).stream()
                .limit(1)
                .filter(List.of("bits/stdc++.h", "iostream")::contains)
                .toList();
    }

    /** The system's headers that a C++ source includes before it says anything else. */
    private static List<String> leading(Source source) {
        List<String> names = new ArrayList<>();
        SourceText text = source.text();
        int end = 0;
        for (SourceText.Include include : text.includes()) {
            if (source.language() != Language.CPP
                    || !text.code.substring(end, include.from()).isBlank()
                    || !include.phrase().endsWith(">")) {
                break;
            }
            names.add(include.name());
            end = include.from() + include.phrase().length();
        }
        return names;
    }

    private static List<String> make(List<String> headers, Source source, RunSettings rules, TempDir temp) {
        Path folder = temp.newFolder();
        String text = headers.stream().map(name -> "#include <" + name + ">\n").collect(Collectors.joining());
        return Uncheck.get(() -> make(source.compiler(), rules.flags(Language.CPP), text, folder))
                ? List.of("-include", folder.resolve(NAME).toString())
                : List.of();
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
                .finished();
        if (made) {
            Cache.user().keep(key, folder);
        }
        return made;
    }

    @Override
    public void close() {
        temp.close();
    }
}
