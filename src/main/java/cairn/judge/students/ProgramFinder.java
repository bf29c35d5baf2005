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
import org.jspecify.annotations.Nullable;

/** Finds the program for each problem among one student's files. */
record ProgramFinder(Student student, Naming naming, StudentFiles files) {
    /** Of more programs than this, none is compared with the others, since that takes quadratic time. */
    private static final int MAX_COMPARED = 50;

    /** The most programs that the files hold for any one problem. */
    static int count(Student student) {
        try (StudentFiles files = new StudentFiles(student, any -> true)) {
            ProgramFinder finder = new ProgramFinder(student, student.naming(), files);
            return finder.naming.problems().stream()
                    .mapToInt(each -> finder.programs(each).size())
                    .max()
                    .orElse(0);
        }
    }

    Student.Work findAll() {
        for (String path : files.paths(path -> !student.isSingleFile() && Naming.isHeader(path))) {
            files.setAside(path, "it is a header");
        }
        List<String> unnamed = files.paths(path -> Naming.isSource(path) && naming.problemOf(path) == null);
        unnamed.forEach(path -> files.setAside(path, "neither it nor its folder is named for a problem"));
        List<Submission> all =
                naming.problems().stream().map(each -> find(each, unnamed)).toList();
        List<Skipped> skipped = new ArrayList<>(files.skipped().values());
        if (student.files().isEmpty()) {
            skipped.add(new Skipped(student.path(), Skipped.Kind.EMPTY_FOLDER, "the folder is empty"));
        } else if (all.stream().noneMatch(each -> each.status().isIncomplete())) {
            skipped.replaceAll(Skipped::excused);
        }
        return new Student.Work(all, skipped);
    }

    private Submission find(Assignment problem, List<String> unnamed) {
        List<String> left = programs(problem);
        int best =
                left.stream().mapToInt(path -> naming.fit(problem, path)).max().orElse(0);
        narrow(left, "another program fits the problem's name better", path -> naming.fit(problem, path) == best);
        Set<String> contents = new HashSet<>();
        narrow(left, "it is a copy of another", path -> left.size() > MAX_COMPARED || contents.add(contentOf(path)));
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
        narrow(left, "--main names another file", path -> naming.isMain(student.name(), files.get(path)));
        narrow(left, "it is a unit test or a backup", path -> !naming.isSideWork(path));
        Predicate<String> canStart = path -> SourceNames.canStart(files.source(path));
        narrow(left, "it is no program by itself", canStart);
        narrow(left, "it is no program by itself", canStart.or(path -> Naming.isMainName(Naming.stem(path))));
        narrow(left, "it is a test", path -> !SourceNames.isTest(files.source(path)));
        if (left.size() > 1 && left.size() <= MAX_COMPARED) {
            Map<Path, Source> programs = new LinkedHashMap<>();
            left.forEach(path -> programs.put(files.pathOf(path), files.source(path)));
            Map<Path, Source> parts = SourceDependencies.parts(programs);
            narrow(left, "it is a part of another program", path -> !isPart(path, parts.get(files.pathOf(path))));
        }
        return left;
    }

    /** A script that tries out {@code solution.py} imports it too, so such a file is a part only of a main file. */
    private boolean isPart(String path, @Nullable Source user) {
        boolean isSolution = Naming.isMainName(Naming.stem(path)) || naming.isProblem(Naming.stem(path));
        return user != null && (!isSolution || user.file().baseName().matches("(?i)_*main_*[.].*"));
    }

    /** Keeps the candidates that pass a test, unless none does. */
    private void narrow(List<String> candidates, String otherwise, Predicate<String> test) {
        List<String> failed = new ArrayList<>(candidates);
        failed.removeIf(path -> candidates.size() == 1 || test.test(path));
        if (failed.size() < candidates.size()) {
            failed.forEach(path -> files.setAside(path, otherwise));
            candidates.removeAll(failed);
        }
    }

    /** Two programs with the same bytes in all of their sources have the same content. */
    private String contentOf(String main) {
        Source program = files.source(main);
        Stream<Source> parts = SourceDependencies.of(program).values().stream().map(program::withFile);
        return Stream.concat(Stream.of(program), parts)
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
        return Submission.none(Status.NOT_HANDED_IN, "there is no program");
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
        try {
            files.source(main).requireUsable();
            Collection<Path> parts = SourceDependencies.of(files.source(main)).values();
            files.paths(path -> parts.contains(files.pathOf(path)))
                    .forEach(part -> files.setAside(part, "it is a part of " + main));
        } catch (UsageException unusable) {
            files.skip(main, Skipped.Kind.PROGRAM, String.valueOf(unusable.getMessage()));
            return Submission.none(Status.UNUSABLE, String.valueOf(unusable.getMessage()));
        }
        List<String> notes =
                lost(problem).stream().limit(3).map("did not count: "::concat).toList();
        Student owner = student;
        // The result holds no finder, so that it keeps only names in memory.
        return new Submission(Status.READY, main, notes, () -> owner.stage(problem, main));
    }

    private static String list(List<String> paths) {
        int shown = Math.min(4, paths.size() - 1);
        String last = paths.size() > shown + 1 ? paths.size() - shown + " more" : paths.get(shown);
        return shown == 0 ? last : String.join(", ", paths.subList(0, shown)) + " and " + last;
    }
}
