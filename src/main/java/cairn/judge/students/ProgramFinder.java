package cairn.judge.students;

import cairn.exec.source.Source;
import cairn.exec.source.SourceDependencies;
import cairn.exec.source.SourceNames;
import cairn.judge.students.Submission.Status;
import cairn.support.cache.Fingerprint;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Finds the program for each problem among one student's files. */
record ProgramFinder(Layout.Found student, Naming naming, StudentFiles files) {
    /** Of more programs than this, none is compared with the others, since that takes quadratic time. */
    private static final int MAX_COMPARED = 50;

    static Student.Work read(Layout.Found student, Naming naming) {
        try (StudentFiles files = new StudentFiles(student, naming, path -> true)) {
            return new ProgramFinder(student, naming, files).findAll();
        }
    }

    /** The most programs that the files hold for any one problem. */
    static int count(Layout.Found student, Naming naming) {
        try (StudentFiles files = new StudentFiles(student, naming, path -> true)) {
            ProgramFinder finder = new ProgramFinder(student, naming, files);
            return naming.problems().stream()
                    .mapToInt(problem -> finder.programs(problem).size())
                    .max()
                    .orElse(0);
        }
    }

    private Student.Work findAll() {
        for (String path : files.paths(path -> !student.isSingleFile() && Naming.isHeader(path))) {
            files.skip(path, Skipped.Kind.AUXILIARY, "it is a header");
        }
        List<String> unnamed = files.paths(path -> Naming.isSource(path) && naming.problemOf(path) == null);
        unnamed.forEach(
                path -> files.skip(path, Skipped.Kind.AUXILIARY, "neither it nor its folder is named for a problem"));
        List<Submission> submissions = naming.problems().stream()
                .map(problem -> find(problem, unnamed))
                .toList();
        if (files.skipped().isEmpty() && files.paths(any -> true).isEmpty()) {
            return new Student.Work(
                    submissions,
                    List.of(new Skipped(student.path(), Skipped.Kind.EMPTY_FOLDER, "the folder is empty")));
        }
        // A file that could be a program leaves the marking incomplete only if it is the cause of a missing mark.
        boolean isComplete =
                submissions.stream().noneMatch(each -> each.status().isIncomplete());
        return new Student.Work(
                submissions,
                files.skipped().values().stream()
                        .map(file -> isComplete ? file.excused() : file)
                        .toList());
    }

    private Submission find(Assignment problem, List<String> unnamed) {
        List<String> left = programs(problem);
        String named = "another program is named for the problem";
        narrow(
                left,
                path -> problem.isNamed(Naming.stem(path))
                        || Naming.foldersOf(path).anyMatch(problem::isNamed),
                named);
        narrow(left, path -> problem.isNamed(Naming.stem(path)), named);
        narrow(left, path -> problem.hasId(Naming.stem(path)), named);
        Set<String> contents = new HashSet<>();
        narrow(
                left,
                path -> left.size() > MAX_COMPARED || contents.add(contentOf(files.source(path))),
                "it is a copy of another program");
        if (left.size() <= 1) {
            return left.isEmpty() ? missing(problem, unnamed) : ready(problem, left.get(0));
        }
        left.forEach(path -> files.skip(path, Skipped.Kind.PROGRAM, "it is one of several programs"));
        String advice = "; choose one with --main FILE, or name " + student.path() + " if it holds several students";
        return Submission.none(Status.AMBIGUOUS, "there are several programs, " + list(left) + advice);
    }

    /** The sources for a problem that are neither tests, backups nor parts of others. */
    private List<String> programs(Assignment problem) {
        List<String> left = new ArrayList<>(files.paths(path -> Naming.isSource(path) && naming.isFor(problem, path)));
        narrow(
                left,
                path -> naming.isMain(student.name() + "/" + path)
                        || naming.isMain(files.get(path).name()),
                "--main names another file");
        narrow(left, path -> !naming.isSideWork(path), "it is a unit test or a backup");
        narrow(left, path -> SourceNames.canStart(files.source(path)), "it is no program by itself");
        narrow(
                left,
                path -> SourceNames.canStart(files.source(path))
                        || Naming.stem(path).equalsIgnoreCase("main"),
                "it is no program by itself");
        narrow(left, path -> !SourceNames.isTest(files.source(path)), "it is a test");
        if (left.size() > 1 && left.size() <= MAX_COMPARED) {
            Map<Path, Source> programs = new LinkedHashMap<>();
            left.forEach(path -> programs.put(files.pathOf(path), files.source(path)));
            Map<Path, Source> parts = SourceDependencies.parts(programs);
            narrow(
                    left,
                    path -> !isPart(Naming.stem(path), parts.get(files.pathOf(path))),
                    "it is a part of another program");
        }
        return left;
    }

    /** A script that tries out {@code solution.py} imports it too, so such a file is a part only of a main file. */
    private boolean isPart(String stem, @Nullable Source user) {
        boolean isSolution = stem.matches("(?i)main|solution") || naming.isProblem(stem);
        return user != null && (!isSolution || user.file().baseName().matches("(?i)_*main_*[.].*"));
    }

    /** Keeps the candidates that pass a test, unless none does. */
    private void narrow(List<String> candidates, Predicate<String> test, String otherwise) {
        List<String> failed = candidates.stream()
                .filter(path -> candidates.size() > 1 && !test.test(path))
                .toList();
        if (failed.size() < candidates.size()) {
            failed.forEach(path -> files.skip(path, Skipped.Kind.AUXILIARY, otherwise));
            candidates.removeAll(failed);
        }
    }

    /** Two programs with the same bytes in all of their sources have the same content. */
    private static String contentOf(Source program) {
        return Stream.concat(
                        Stream.of(program),
                        SourceDependencies.of(program).values().stream().map(program::withFile))
                .map(source -> source.language().id() + Fingerprint.of(source.bytes()))
                .collect(Collectors.joining());
    }

    private Submission missing(Assignment problem, List<String> unnamed) {
        List<String> lost = lost(problem);
        List<String> misnamed =
                unnamed.stream().filter(path -> !naming.isSideWork(path)).toList();
        if (!lost.isEmpty()) {
            return Submission.none(Status.UNUSABLE, lost.get(0));
        } else if (!misnamed.isEmpty()) {
            return Submission.none(Status.MISNAMED, "no problem has the name of " + list(misnamed));
        }
        return Submission.none(
                Status.NOT_HANDED_IN,
                "there is no program for " + problem.names().get(0));
    }

    /** Why files that may hold a program for the problem cannot be used. An archive that is named for no problem may hold any. */
    private List<String> lost(Assignment problem) {
        List<String> reasons = new ArrayList<>();
        files.skipped().forEach((path, file) -> {
            String plain = FilenameUtils.removeExtension(path);
            boolean mayHoldAny = naming.problemOf(path) == null && !Naming.isSource(path) && !Naming.isSource(plain);
            if (file.program() && (naming.isFor(problem, path) || naming.isFor(problem, plain) || mayHoldAny)) {
                reasons.add((student.isSingleFile() ? "" : path + ": ") + file.reason());
            }
        });
        return reasons;
    }

    private Submission ready(Assignment problem, String main) {
        Set<String> needed = Set.copyOf(files.paths(
                path -> Naming.isHeader(path) || naming.problemOf(path) == null || naming.isFor(problem, path)));
        try {
            files.source(main).requireUsable();
            Collection<Path> parts = SourceDependencies.of(files.source(main)).values();
            for (String part : files.paths(path -> parts.contains(Uncheck.get(files.pathOf(path)::toRealPath)))) {
                files.skip(
                        part,
                        Skipped.Kind.AUXILIARY,
                        "it is a part of " + files.get(main).baseName());
            }
        } catch (UsageException unusable) {
            files.skip(main, Skipped.Kind.PROGRAM, String.valueOf(unusable.getMessage()));
            return Submission.none(Status.UNUSABLE, String.valueOf(unusable.getMessage()));
        }
        List<String> notes = lost(problem).stream()
                .limit(3)
                .map(reason -> "did not count: " + reason)
                .toList();
        return new Submission(
                Status.READY, main, notes, () -> new StudentFiles(student, naming, needed::contains).stage(main));
    }

    private static String list(List<String> paths) {
        int shown = Math.min(4, paths.size() - 1);
        String last = paths.size() > shown + 1 ? paths.size() - shown + " more" : paths.get(shown);
        return shown == 0 ? last : String.join(", ", paths.subList(0, shown)) + " and " + last;
    }
}
