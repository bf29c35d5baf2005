@echo off
rem Runs cairn on Windows, building it first if the jar is missing or git has changed the checkout since.
rem JAVA_HOME chooses the JDK, and CAIRN_JAVA_OPTS adds flags for it.
rem There are no bracketed blocks, since a path such as "Program Files (x86)" would end one.
setlocal DisableDelayedExpansion
set "cairn_home=%~dp0"
set "cairn_jar=%~dp0target\cairn.jar"

set "cairn_java="
for %%f in (java.exe) do set "cairn_java=%%~$PATH:f"
if defined JAVA_HOME set "cairn_java=%JAVA_HOME%\bin\java.exe"
if defined cairn_java if exist "%cairn_java%" goto check
>&2 echo cairn: there is no java on the PATH or in JAVA_HOME; install a JDK, 17 or later
exit /b 2

:check
rem A batch file cannot compare dates, but git's log grows with each pull, commit and switch.
set "cairn_commits=0"
if exist "%cairn_home%.git\logs\HEAD" for %%f in ("%cairn_home%.git\logs\HEAD") do set "cairn_commits=%%~zf"
set "cairn_built=%cairn_home%target\launcher.built.%cairn_commits%"
if exist "%cairn_jar%" if exist "%cairn_built%" goto run

set "cairn_maven="
for %%f in (mvn.cmd) do set "cairn_maven=%%~$PATH:f"
if defined cairn_maven if exist "%cairn_home%pom.xml" goto build
if exist "%cairn_jar%" goto run
>&2 echo cairn: building "%cairn_jar%" takes the sources and Maven, with mvn on the PATH
exit /b 2

:build
>&2 echo cairn: building "%cairn_jar%" with Maven
pushd "%cairn_home%"
call "%cairn_maven%" -B -q -Dquick package <nul 1>&2
set "cairn_status=%errorlevel%"
popd
if "%cairn_status%"=="0" goto built
>&2 echo cairn: the build failed
exit /b 3

:built
type nul >"%cairn_built%"

:run
"%cairn_java%" -Xlog:disable -XX:-UsePerfData %CAIRN_JAVA_OPTS% -jar "%cairn_jar%" %*
exit /b %errorlevel%
