package cairn.statement;

import cairn.exec.process.Executables;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.Platform;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Makes a PDF of a booklet, with the first browser or LaTeX on this machine that can. */
public final class PdfRenderer {
    private static final List<String> BROWSERS =
            List.of("chromium", "chromium-browser", "google-chrome", "chrome", "microsoft-edge", "msedge");

    /** Where macOS and Windows keep a browser, which is not on the PATH there. */
    private static final List<String> INSTALLED = List.of(
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
            "C:/Program Files/Google/Chrome/Application/chrome.exe",
            "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe");

    private static final List<String> ENGINES = List.of("xelatex", "lualatex", "pdflatex");
    private static final int MOST_SECONDS = 180;

    private final Booklet booklet;
    private final Path folder;

    private PdfRenderer(Booklet booklet, Path folder) {
        this.booklet = booklet;
        this.folder = folder;
    }

    /** Returns the file, which lies in the scratch folder. */
    public static Path pdf(Booklet booklet, TempDir temp) throws IOException {
        List<Path> programs = Stream.of(
                        BROWSERS.stream().flatMap(name -> Executables.find(name).stream()),
                        INSTALLED.stream().map(Path::of).filter(path -> path.isAbsolute() && Files.isExecutable(path)),
                        ENGINES.stream().flatMap(name -> Executables.find(name).stream()))
                .flatMap(paths -> paths)
                .toList();
        List<String> failures = new ArrayList<>();
        for (Path program : programs) {
            try {
                return new PdfRenderer(booklet, temp.newFolder()).printWith(program);
            } catch (UsageException failure) {
                failures.add(String.valueOf(failure.getMessage()));
            }
        }
        throw new UsageException(
                failures.isEmpty()
                        ? "a PDF takes Chromium, Chrome, Edge or LaTeX, and none is on the PATH; install one, or print --format html from any browser"
                        : "no PDF was made: "
                                + String.join("; ", failures.stream().distinct().toList()));
    }

    private Path printWith(Path program) throws IOException {
        String name = FilenameUtils.getBaseName(program.toString());
        Path pdf = folder.resolve("booklet.pdf");
        Path log = folder.resolve("printed.txt");
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(ENGINES.contains(name) ? forLatex() : forBrowser(pdf));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(Platform.NO_INPUT.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            if (!process.waitFor(MOST_SECONDS, TimeUnit.SECONDS)) {
                throw new UsageException(name + " took more than " + MOST_SECONDS + " s");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(name + " was interrupted");
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        if (process.exitValue() != 0 || !Files.exists(pdf)) {
            throw new UsageException(name + " failed"
                    + DataFile.of(log)
                            .text()
                            .lines()
                            .filter(line -> line.matches("(?i)!.*|.*error.*"))
                            .findFirst()
                            .map(line -> " with \"" + Escaper.text(line) + "\"")
                            .orElse(""));
        }
        return pdf;
    }

    private List<String> forLatex() throws IOException {
        Files.writeString(folder.resolve("booklet.tex"), booklet.latex("pictures"));
        for (Map.Entry<String, Path> picture : booklet.pictures().entrySet()) {
            Folders.copy(picture.getValue(), folder.resolve("pictures/" + picture.getKey()));
        }
        return List.of("-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "booklet.tex");
    }

    /** Chromium refuses to start its sandbox as root. */
    private List<String> forBrowser(Path pdf) throws IOException {
        Path page = Files.writeString(folder.resolve("booklet.html"), booklet.html());
        List<String> arguments = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--no-pdf-header-footer",
                "--print-to-pdf=" + pdf,
                page.toUri().toString()));
        if ("root".equals(System.getProperty("user.name"))) {
            arguments.add(0, "--no-sandbox");
        }
        return arguments;
    }
}
