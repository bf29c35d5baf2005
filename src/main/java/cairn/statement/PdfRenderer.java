package cairn.statement;

import cairn.exec.process.Executables;
import cairn.support.Lists;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FilenameUtils;

/** Renders a booklet as a PDF, with the first installed browser or LaTeX engine that succeeds. */
public final class PdfRenderer {
    private static final List<String> BROWSERS =
            List.of("chromium", "chromium-browser", "google-chrome", "chrome", "microsoft-edge", "msedge");

    /** Where macOS and Windows install browsers, which are not on the PATH there. */
    private static final List<String> BROWSER_PATHS = List.of(
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
            "C:/Program Files/Google/Chrome/Application/chrome.exe",
            "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe");

    private static final List<String> LATEX_ENGINES = List.of("xelatex", "lualatex", "pdflatex");
    private static final int TIMEOUT_SECONDS = 180;

    private PdfRenderer() {}

    /** Renders the booklet, and returns the PDF file, which is inside {@code temp}. */
    public static Path render(Booklet booklet, TempDir temp) throws IOException {
        List<Path> programs = new ArrayList<>();
        BROWSERS.forEach(name -> Executables.find(name).ifPresent(programs::add));
        programs.addAll(Lists.filter(
                Lists.map(BROWSER_PATHS, Path::of), path -> path.isAbsolute() && Files.isExecutable(path)));
        LATEX_ENGINES.forEach(name -> Executables.find(name).ifPresent(programs::add));
        Set<String> failures = new LinkedHashSet<>();
        for (Path program : programs) {
            try {
                return renderWith(program, booklet, temp.newFolder());
            } catch (UsageException failure) {
                failures.add(String.valueOf(failure.getMessage()));
            }
        }
        throw new UsageException(
                failures.isEmpty()
                        ? "a PDF needs Chromium, Chrome, Edge or LaTeX, and none is on the PATH; install one, or print --format html from any browser"
                        : "no PDF was made: " + String.join("; ", failures));
    }

    private static Path renderWith(Path program, Booklet booklet, Path folder) throws IOException {
        String name = FilenameUtils.getBaseName(program.toString());
        Path pdf = folder.resolve("booklet.pdf");
        Path log = folder.resolve("printed.txt");
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(LATEX_ENGINES.contains(name) ? prepareLatex(booklet, folder) : prepareBrowser(booklet, pdf));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(Platform.NO_INPUT.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            if (!process.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
                throw new UsageException(name + " took more than " + TIMEOUT_SECONDS + " s");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(name + " was interrupted");
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        if (process.exitValue() != 0 || !Files.exists(pdf)) {
            List<String> lines = Escaper.lines(Files.readAllBytes(log), Integer.MAX_VALUE);
            String error = Lists.first(lines, line -> line.matches("(?i)!.*|.*error.*"))
                    .orElse("");
            throw new UsageException(name + " failed" + (error.isEmpty() ? "" : " with \"" + error + "\""));
        }
        return pdf;
    }

    private static List<String> prepareLatex(Booklet booklet, Path folder) throws IOException {
        Files.writeString(folder.resolve("booklet.tex"), booklet.latex("pictures"));
        for (Map.Entry<String, Path> picture : booklet.pictures().entrySet()) {
            Folders.copy(picture.getValue(), folder.resolve("pictures/" + picture.getKey()));
        }
        return List.of("-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "booklet.tex");
    }

    /** Writes the page, and returns the browser's arguments. Chromium refuses to start its sandbox as root. */
    private static List<String> prepareBrowser(Booklet booklet, Path pdf) throws IOException {
        Path page = Files.writeString(pdf.resolveSibling("booklet.html"), booklet.html());
        List<String> arguments = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + pdf.resolveSibling("profile"),
                "--no-pdf-header-footer",
                "--print-to-pdf=" + pdf,
                page.toUri().toString()));
        if ("root".equals(System.getProperty("user.name"))) {
            arguments.add(0, "--no-sandbox");
        }
        return arguments;
    }
}
