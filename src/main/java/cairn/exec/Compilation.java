package cairn.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.process.Executables;
import cairn.exec.process.ProcessTree;
import cairn.support.cache.Cache;
import cairn.support.cache.Fingerprint;
import cairn.support.io.Folders;
import cairn.support.io.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.io.file.PathUtils;

/**
 * A program put in its folder, from the cache or by the compiler.
 *
 * @param key stands for all that went into it, if that is known
 * @param madeIn the folder that it was compiled in, which its messages may name
 * @param failure the compiler's run, if that gave no program
 */
record Compilation(Optional<String> key, Headers headers, String madeIn, Optional<RunResult> failure) {
    private static final String MADE_IN = "made-in";
    private static final String HEADERS = "watched-headers";

    static Compilation of(Toolchain toolchain, List<Path> folders, Path home, Supplier<List<String>> precompiled)
            throws IOException {
        String key = toolchain.key();
        // Equal sources that have headers of their own must not take turns at one place.
        String ofThisCopy = Fingerprint.of(List.of(key, folders.toString()));
        if (Cache.user().restore(ofThisCopy, home) || Cache.user().restore(key, home)) {
            String listed = Files.readString(home.resolve(HEADERS));
            Headers headers = new Headers(listed.isEmpty() ? List.of() : List.of(listed.split("\0")));
            if (headers.areUnchanged(folders)) {
                ProcessTree.awaitStarts();
                return made(key, headers, Files.readString(home.resolve(MADE_IN)));
            }
            PathUtils.cleanDirectory(home);
        }
        long start = System.currentTimeMillis();
        RunResult run = toolchain.compile(precompiled);
        Optional<Headers> headers = run.finished() ? toolchain.headers(start) : Optional.empty();
        if (headers.isEmpty()) {
            return new Compilation(
                    Optional.empty(),
                    Headers.NONE,
                    home.toString(),
                    Optional.of(run).filter(it -> !it.finished()));
        }
        String listed = String.join("\0", headers.get().lines());
        Toolchain.save(home.resolve(HEADERS), listed.getBytes(UTF_8));
        Toolchain.save(home.resolve(MADE_IN), home.toString().getBytes(UTF_8));
        Cache.user().keep(headers.get().own().isEmpty() ? key : ofThisCopy, home);
        return made(key, headers.get(), home.toString());
    }

    /** Copies a folder's files, and runs its build script there. */
    static Compilation byScript(Map<String, Path> files, Path home) throws IOException {
        List<String> parts = new ArrayList<>();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            Folders.copy(file.getValue(), RunFolder.inside(home, file.getKey()))
                    .toFile()
                    .setExecutable(true);
            parts.addAll(List.of(file.getKey(), Fingerprint.ofContent(file.getValue())));
        }
        ProcessTree.awaitStarts();
        List<String> build = List.of(
                Executables.require("sh", "to run a script"),
                "-c",
                "cd \"$0\" && if [ -f build ]; then ./build; fi",
                home.toString());
        RunResult run =
                LimitedRun.fairly(build, OwnFiles.NONE, Toolchain.COMPILER, Platform.NO_INPUT, Optional.empty());
        return new Compilation(
                Optional.of(Fingerprint.of(parts)),
                Headers.NONE,
                home.toString(),
                Optional.of(run).filter(it -> !it.finished()));
    }

    private static Compilation made(String key, Headers headers, String madeIn) {
        return new Compilation(Optional.of(key + Fingerprint.of(headers.lines())), headers, madeIn, Optional.empty());
    }
}
