@echo off
rem Starts the harness on Windows. Paths go to Java in their short form, as java.exe can take no
rem letter that the system's code page lacks. The archive has this file with CRLF.
setlocal EnableExtensions DisableDelayedExpansion

set "gallop_jar=%~sdp0..\lib\gallop.jar"
if not exist "%gallop_jar%" goto misplaced

rem Takes the java beside javac: the one on PATH may be older than the compiler.
set gallop_javac=
for %%f in (javac.exe) do set "gallop_javac=%%~$PATH:f"
if defined JAVA_HOME set "JAVA_HOME=%JAVA_HOME:"=%"
if defined JAVA_HOME if exist "%JAVA_HOME%\bin\javac.exe" set "gallop_javac=%JAVA_HOME%\bin\javac.exe"
if not defined gallop_javac goto missing
for %%f in ("%gallop_javac%") do set "gallop_bin=%%~sdpf"

rem These would add to the judge's flags.
set JAVA_TOOL_OPTIONS=
set _JAVA_OPTIONS=
set JDK_JAVA_OPTIONS=

rem Asking javac takes a while, so the JDK's own note of its release comes first.
set gallop_release=0
if exist "%gallop_bin%..\release" for /f "usebackq tokens=1,2 delims==." %%a in ("%gallop_bin%..\release") do if "%%a"=="JAVA_VERSION" set gallop_release=%%b
set gallop_release=%gallop_release:"=%
if %gallop_release% geq 17 goto start
"%gallop_javac%" --release 17 -version >nul 2>nul
if errorlevel 1 goto old

:start
if not defined TMPDIR set "TMPDIR=%TEMP%"
for %%f in ("%TMPDIR%\gallop") do set "TMPDIR=%%~sdpf"
for %%f in ("%LOCALAPPDATA%\gallop") do set "gallop_cache=%%~sdpfgallop"
for %%f in ("%APPDATA%\gallop") do set "gallop_config=%%~sdpfgallop"
set GALLOP_LINE=%*
"%gallop_bin%java.exe" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable -Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 -Djdk.console=java.base "-Dgallop.cache=%gallop_cache%" "-Dgallop.config=%gallop_config%" -jar "%gallop_jar%" %*
exit /b %errorlevel%

:misplaced
echo gallop: "%~f0": has no lib folder beside its own; unpack the whole zip, and put its bin folder on PATH 1>&2
exit /b 2

:missing
echo gallop: no JDK found; install one, 17 or later, and put its javac on PATH or set JAVA_HOME 1>&2
exit /b 2

:old
echo gallop: "%gallop_javac%" is older than Java 17; install a newer JDK, or point JAVA_HOME at one 1>&2
exit /b 2
