package cairn.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.process.ProcessStarter;
import cairn.exec.sandbox.SandboxOptions;
import cairn.exec.source.FileAccess;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.support.cache.Cache;
import cairn.support.cache.CacheKey;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.commons.io.file.PathUtils;

/**
 * The result of compiling a program into its folder, or of restoring that folder from the cache.
 *
 * @param key the key of all files, flags and tools that the program is made of
 * @param compiledIn the folder of the original compilation, which the program's error messages may name
 * @param compiler the compiler's run; empty if the program came from the cache
 */
record Compilation(CacheKey key, HeaderDependencies headers, String compiledIn, Optional<RunResult> compiler) {
    /** A file that holds {@code compiledIn} and then the lines of the headers, separated by zeros. */
    private static final String RECORD = "compilation-record";

    static Compilation of(Toolchain toolchain, List<Path> folders, Path home, Supplier<List<String>> precompiled)
            throws IOException {
        String key = toolchain.key().hash().orElseThrow();
        // Equal sources with headers of their own get an entry each, so that they do not evict each other.
        String keyWithFolders = toolchain.isOutsider() ? key : key + folders;
        boolean cacheable = !toolchain.mayUseUntrackedFiles();
        Cache cache = Cache.user();
        if (cacheable && (cache.restore(keyWithFolders, home) || cache.restore(key, home))) {
            List<String> saved = List.of(Files.readString(home.resolve(RECORD)).split("\0"));
            HeaderDependencies headers = new HeaderDependencies(saved.subList(1, saved.size()));
            if (headers.areUnchanged(folders)) {
                ProcessStarter.awaitStarts();
                return new Compilation(CacheKey.of(key, headers.existing()), headers, saved.get(0), Optional.empty());
            }
            PathUtils.cleanDirectory(home);
        }
        long start = System.currentTimeMillis();
        RunResult run = toolchain.compile(precompiled);
        Optional<HeaderDependencies> found = run.finished() ? toolchain.headers(start) : Optional.empty();
        HeaderDependencies headers = found.orElse(HeaderDependencies.NONE);
        if (!cacheable || found.isEmpty()) {
            return new Compilation(CacheKey.UNKNOWN, headers, home.toString(), Optional.of(run));
        }
        String saved = String.join("\0", Toolchain.line(home, headers.lines()));
        Toolchain.save(home.resolve(RECORD), saved.getBytes(UTF_8));
        cache.storeFolder(headers.userHashes().isEmpty() ? key : keyWithFolders, home);
        return new Compilation(CacheKey.of(key, headers.existing()), headers, home.toString(), Optional.of(run));
    }

    /** Fails unless a compiler takes its row's example in the sandbox, so that no source is blamed for how a tool is installed. */
    static void requireWorkingTool(Language language, SandboxOptions sandbox) throws IOException {
        if (!sandbox.enabled() || !language.row().containsKey("example")) {
            return;
        }
        DataFile file = DataFile.of(
                "example" + language.extension(), language.row().get("example").getBytes(UTF_8));
        Source example = new Source(file.name(), language, file, FileAccess.ofOutsider(List.of()));
        RunSettings settings =
                RunSettings.DEFAULT.withLimits(0, 64).withTools(new ToolOptions(Map.of(), List.of(), sandbox));
        try (TempDir temp = new TempDir()) {
            Compilation trial = of(new Toolchain(example, settings, temp.folder()), List.of(), temp.folder(), List::of);
            if (trial.compiler.filter(run -> !run.finished()).isPresent()) {
                throw new UsageException(language.tool() + " cannot compile even an empty program in the sandbox: "
                        + String.join(" / ", trial.compiler.get().stderr().start())
                        + ". If it needs a folder, add that to " + language.id()
                        + ".reads in your table of languages (see docs/languages.md)");
            }
        }
    }

    /** Builds a program by its own scripts, which is never cached. */
    static Compilation byScript(Toolchain toolchain, Map<String, Path> files, Path home) throws IOException {
        RunResult run = toolchain.buildByScript(files);
        CacheKey key = CacheKey.of(new TreeMap<>(files));
        return new Compilation(key, HeaderDependencies.NONE, home.toString(), Optional.of(run));
    }
}
