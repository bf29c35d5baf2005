package cairn.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.source.Source;
import cairn.exec.source.SourceText;
import cairn.exec.source.Syntax;
import cairn.support.cache.Cache;
import cairn.support.io.TempDir;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;

/** Precompiles the system headers that many C++ sources start with, to speed up compiling them. Thread-safe. */
public final class PrecompiledHeaders implements AutoCloseable {
    static final String NAME = "cairn-leading.h";

    /** Precompiling takes as long as three sources, and saves most of the time of each that follows. */
    private static final int MIN_SOURCES = 8;

    /** Until this many sources have missed the cache, the rest are likely to be in it. */
    private static final int MIN_COMPILED = 2;

    private final RunSettings settings;
    private final int programs;
    private final Map<List<String>, Integer> compiled = new ConcurrentHashMap<>();
    private final Map<List<String>, List<String>> flags = new ConcurrentHashMap<>();
    private final TempDir temp = new TempDir();

    /** Prepares for a batch of this many programs. Only a slow first header is shared among them. */
    public PrecompiledHeaders(int programs, RunSettings settings) {
        this.programs = programs;
        this.settings = settings;
    }

    /** The flags that speed up compiling all mutants of one source, or none if that would not help. */
    public static List<String> flagsForMutants(Source source, RunSettings settings, TempDir temp) {
        List<String> headers = leadingHeaders(source);
        return headers.stream().anyMatch(name -> name.matches(".*(bits/|stream|vector|algorithm|map|set).*"))
                ? precompile(headers, source, settings, temp)
                : List.of();
    }

    /** The flags, if any, that speed up compiling this submission. Call this only on a cache miss. */
    public List<String> flagsFor(Source source) {
        List<String> first = slowFirstHeader(source);
        if (!first.isEmpty() && programs >= MIN_SOURCES && compiled.merge(first, 1, Integer::sum) == MIN_COMPILED) {
            flags.put(first, precompile(first, source, settings, temp));
        }
        return flags.getOrDefault(first, List.of());
    }

    private static List<String> slowFirstHeader(Source source) {
        return leadingHeaders(source).stream()
                .limit(1)
                .filter(List.of("bits/stdc++.h", "iostream")::contains)
                .toList();
    }

    /** The system headers that a C++ source includes before any other code. */
    private static List<String> leadingHeaders(Source source) {
        List<String> names = new ArrayList<>();
        SourceText text = source.text();
        int end = 0;
        for (SourceText.Include include : text.includes()) {
            boolean isFirst = text.code.substring(end, include.from()).isBlank();
            if (source.syntax() != Syntax.CPP || !isFirst || !include.phrase().endsWith(">")) {
                break;
            }
            names.add(include.name());
            end = include.from() + include.phrase().length();
        }
        return names;
    }

    private static List<String> precompile(List<String> headers, Source source, RunSettings settings, TempDir temp) {
        Path folder = temp.newFolder();
        Path header = folder.resolve(NAME);
        Toolchain toolchain = new Toolchain(source, settings, folder);
        String text = headers.stream().map(name -> "#include <" + name + ">\n").collect(Collectors.joining());
        String key = Uncheck.apply(toolchain::precompiledKey, text);
        if (!Uncheck.apply(Cache.user()::restore, key, folder)) {
            Toolchain.save(header, text.getBytes(UTF_8));
            if (!Uncheck.apply(toolchain::precompile, header).finished()) {
                return List.of();
            }
            Cache.user().storeFolder(key, folder);
        }
        return List.of("-iquote", folder.toString(), "-include", header.toString());
    }

    @Override
    public void close() {
        temp.close();
    }
}
